#include "gen/motion/cast.h"

#include <stdlib.h>

#include "paint/curve.h"
#include "paint/despeckle.h"
#include "paint/oval.h"
#include "param/param.h"
#include "raster/dither.h"

static const double OVAL_WIDTH = 1.24;  /* of the trunk's */
static const double OVAL_HEIGHT = 0.34; /* of its width */
static const double POOL_WIDTH = 1.1;   /* of the trunk's, for the oval at a flat shadow's feet */
static const double JUMP_SHRINK = 0.5;  /* of its width that an oval loses under a high jump */
static const double HIGH_JUMP = 0.6;    /* of the figure's height */
static const int STRIDE_LIFT = 1;       /* pixels off the ground that are not yet a jump */
static const double FEET_HEIGHT = 0.25; /* of a sprite, from which a flat shadow takes its start */
static const double TRUNK_FILL = 0.45;  /* of the fullest column, that one of the trunk holds */

/* The body without a thin tail or a weapon, from the pivot: the columns that are well filled in the
 * lowest `share` of its height. Its `y` is the ground. */
static Rect find_trunk(const Wrapper *wrapper, Animation clip, double share)
{
    Rect body = wrapper_body(wrapper, clip);
    int bottom = body.y + body.height;
    int *filled = ARENA_ARRAY(wrapper->derivation.source->arena, int, body.width);
    int most = 0;
    for (int i = clip.first; i < clip.first + clip.count; i++) {
        Rect at = wrapper->cutouts[i].held;
        for (int y = max_int(0, bottom - ceil_int(body.height * share) - at.y); y < at.height;
             y++) {
            for (int x = 0; x < at.width; x++) {
                filled[at.x - body.x + x] += canvas_is_set(&wrapper->cutouts[i].picture, x, y);
                most = max_int(most, filled[at.x - body.x + x]);
            }
        }
    }
    Rect trunk = {0};
    for (int x = 0; x < body.width; x++) {
        trunk = rect_union(trunk, (Rect){body.x + x, bottom, filled[x] >= TRUNK_FILL * most, 1});
    }
    if (body.y + body.height * 3 / 4 <= 0) { /* the pivot is at the feet */
        int reach = min_int(-trunk.x, trunk.x + trunk.width);
        trunk = reach > trunk.width / 4 ? (Rect){.x = -reach, .width = 2 * reach} : trunk;
        trunk.y = 0;
    }
    return trunk;
}

/* It is centred on the trunk, and loses as much from each side as the figure rises. */
static Rect oval_under(const Cast *cast, Rect trunk)
{
    Rect drawn = cast->figure->drawn;
    double share = cast->kind == SHADOW_OVAL ? OVAL_WIDTH : POOL_WIDTH;
    int width = OR_AUTO(cast->oval_width,
                        max_int(3, trunk.width + 2 * round_int(trunk.width * (share - 1) / 2)));
    int lift = drawn.height ? trunk.y - drawn.y - drawn.height - STRIDE_LIFT : 0;
    double risen = progress(0, HIGH_JUMP * max_int(1, drawn.height), lift);
    width -= 2 * min_int(round_int(width * JUMP_SHRINK * risen / 2), (width - 2) / 2);
    int height = max_int(2, round_int(width * OVAL_HEIGHT));
    return (Rect){trunk.x + (trunk.width - width) / 2, trunk.y - (height + 1) / 2, width, height};
}

/* Where the top of the picture's row `y` lands when it is laid flat. */
static Rect flattened(const Cast *cast, int y)
{
    Rect drawn = cast->figure->drawn;
    int up = cast->ground - 1 - drawn.y - y;
    return (Rect){drawn.x + round_int(up * cast->stretch.x),
                  cast->ground - 1 + round_int(up * cast->stretch.y), drawn.width, 1};
}

void cast_clip(Cast pattern, const Wrapper *wrapper, Animation clip, Cast *casts)
{
    bool flat = pattern.kind == SHADOW_GROUND;
    Rect trunk = pattern.kind < SHADOW_GROUND ? (Rect){0}
                                              : find_trunk(wrapper, clip, flat ? FEET_HEIGHT : 1);
    for (Cast *cast = casts; cast < casts + clip.count; cast++) {
        const Cutout *figure = pattern.figure = &wrapper->cutouts[clip.first + (cast - casts)];
        Rect drawn = figure->drawn;
        Rect stand = rect_moved(trunk, drawn.x - figure->held.x, drawn.y - figure->held.y);
        *cast = pattern;
        cast->ground = stand.y;
        cast->oval = oval_under(cast, stand);
        cast->bounds = cast->kind == SHADOW_OVAL ? cast->oval : drawn;
        if (flat && drawn.width) {
            /* A body has depth, so even a flat shadow starts from a pool around its feet. */
            cast->bounds = rect_union(
                cast->oval, rect_union(flattened(cast, -1), flattened(cast, drawn.height - 1)));
        }
    }
}

/* A row covers the ground up to where the row above it lands, so a long shadow has no gaps. */
static void lay_flat(const Cast *cast, const Brush *brush)
{
    const Canvas *picture = &cast->figure->picture;
    for (int y = 0; y < picture->height; y++) {
        Canvas row = canvas_window(picture, (Rect){0, y, picture->width, 1});
        Rect from = flattened(cast, y);
        Rect to = flattened(cast, y - 1);
        int steps = max_int(1, max_int(abs(to.x - from.x), abs(to.y - from.y)));
        for (int step = 0; step < steps; step++) {
            brush_silhouette(brush, &row, round_int(lerp(from.x, to.x, (double)step / steps)),
                             round_int(lerp(from.y, to.y, (double)step / steps)));
        }
    }
}

Canvas cast_render(const Cast *cast, const Palette *palette, Arena *arena)
{
    Rect bounds = cast->bounds;
    Canvas canvas = canvas_new(arena, bounds.width, bounds.height, CANVAS_INDEXED, palette);
    Brush brush = {&canvas, .ink = SHADOW_INK, .x = -bounds.x, .y = -bounds.y};
    if (cast->kind < SHADOW_GROUND) {
        brush_silhouette(&brush, &cast->figure->picture, bounds.x, bounds.y);
    } else {
        oval_draw(&brush, cast->oval);
    }
    if (cast->kind == SHADOW_GROUND) {
        lay_flat(cast, &brush);
        /* Flattening squeezes the gaps between limbs into slits, which would flicker. */
        despeckle_slits(&canvas);
    }
    for (int y = 0; cast->cover < 1 && y < canvas.height; y++) {
        uint8_t *row = canvas_row(&canvas, y);
        for (int x = 0; x < canvas.width; x++) {
            row[x] = dither_covers(x + bounds.x, y + bounds.y, cast->cover) ? row[x] : INK_CLEAR;
        }
    }
    return canvas;
}
