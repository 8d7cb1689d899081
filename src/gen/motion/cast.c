#include "gen/motion/cast.h"

#include <stdlib.h>

#include "paint/despeckle.h"
#include "paint/oval.h"
#include "raster/dither.h"

static const double OVAL_WIDTH = 1.24;  /* of the trunk's */
static const double OVAL_HEIGHT = 0.34; /* of its width */
static const double POOL_WIDTH = 1.1;   /* of the trunk's, for the oval at a flat shadow's feet */
static const double JUMP_SHRINK = 0.5;  /* of its width that an oval loses under a high jump */
static const double HIGH_JUMP = 0.6;    /* of the figure's height */
static const int STRIDE_LIFT = 1;       /* pixels off the ground that are not yet a jump */

/* It loses as much from each side, so that it shrinks in place as the figure rises. */
static Rect oval_under(const Cutout *figure, int full_width)
{
    int ground = figure_ground(figure);
    Rect drawn = figure->drawn;
    int lift = drawn.height ? ground - drawn.y - drawn.height - STRIDE_LIFT : 0;
    double risen = clamp_real(lift / (HIGH_JUMP * max_int(1, drawn.height)), 0, 1);
    int width = full_width -
                2 * min_int(round_int(full_width * JUMP_SHRINK * risen / 2), (full_width - 2) / 2);
    int height = max_int(2, round_int(width * OVAL_HEIGHT));
    return (Rect){figure->trunk.x + (figure->trunk.width - width) / 2, ground - (height + 1) / 2,
                  width, height};
}

/* As wide as `share` of the trunk, to within what keeps it centred there. */
static int share_of_trunk(const Cutout *figure, double share)
{
    int width = figure->trunk.width;
    return max_int(3, width + 2 * round_int(width * (share - 1) / 2));
}

/* A body has depth, so even a flat shadow starts from a pool around its feet. */
static Rect pool_under(const Cutout *figure)
{
    return oval_under(figure, share_of_trunk(figure, POOL_WIDTH));
}

/* Where the top of the frame's row `y` lands when it is laid flat. */
static Rect flattened(const Cast *cast, const Cutout *figure, int y)
{
    int lowest = figure_ground(figure) - 1;
    return (Rect){figure->drawn.x + round_int((lowest - y) * cast->stretch.x),
                  lowest + round_int((lowest - y) * cast->stretch.y), figure->drawn.width, 1};
}

Rect cast_bounds(const Cast *cast, const Cutout *figure)
{
    Rect drawn = figure->drawn;
    if (cast->kind == SHADOW_OVAL) {
        return oval_under(figure,
                          cast->oval_width ? cast->oval_width : share_of_trunk(figure, OVAL_WIDTH));
    }
    if (cast->kind < SHADOW_GROUND || !drawn.width) {
        return drawn;
    }
    return rect_union(pool_under(figure),
                      rect_union(flattened(cast, figure, drawn.y - 1),
                                 flattened(cast, figure, drawn.y + drawn.height - 1)));
}

/* A row covers the ground up to where the row above it lands, so a long shadow has no gaps. */
static void lay_flat(const Cast *cast, const Cutout *figure, const Brush *brush)
{
    for (int y = 0; y < figure->drawn.height; y++) {
        Canvas row = canvas_window(&figure->picture, (Rect){0, y, figure->drawn.width, 1});
        Rect from = flattened(cast, figure, figure->drawn.y + y);
        Rect to = flattened(cast, figure, figure->drawn.y + y - 1);
        int steps = max_int(1, max_int(abs(to.x - from.x), abs(to.y - from.y)));
        for (int step = 0; step < steps; step++) {
            brush_silhouette(brush, &row, round_int(lerp(from.x, to.x, (double)step / steps)),
                             round_int(lerp(from.y, to.y, (double)step / steps)));
        }
    }
}

Canvas cast_render(const Cast *cast, const Cutout *figure, const Palette *palette, Arena *arena)
{
    Rect bounds = cast_bounds(cast, figure);
    Canvas canvas = canvas_new(arena, bounds.width, bounds.height, CANVAS_INDEXED, palette);
    Brush brush = {&canvas, .ink = cast->ink, .x = -bounds.x, .y = -bounds.y};
    if (cast->kind == SHADOW_OVAL) {
        oval_draw(&brush, bounds);
    } else if (cast->kind == SHADOW_GROUND && bounds.width) {
        lay_flat(cast, figure, &brush);
        oval_draw(&brush, pool_under(figure));
        /* Flattening squeezes the gaps between limbs into slits, which would flicker. */
        despeckle_slits(&canvas);
    } else {
        brush_silhouette(&brush, &figure->picture, bounds.x, bounds.y);
    }
    for (int y = 0; cast->cover < 1 && y < canvas.height; y++) {
        uint8_t *row = canvas_row(&canvas, y);
        for (int x = 0; x < canvas.width; x++) {
            row[x] = dither_covers(x + bounds.x, y + bounds.y, cast->cover) ? row[x] : INK_CLEAR;
        }
    }
    return canvas;
}
