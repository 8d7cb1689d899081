#include "gen/depth/reel.h"

#include "sheet/clip.h"
#include "sheet/import.h"

enum {
    OPAQUE_ENOUGH = 128, /* a depth buffer cannot blend */
    PIXEL_COST = 400,    /* steps of work, set high to bound the memory too */
};

static Shell shell_of(const Picture *picture, ReelOrder order, const Paints *paints, Arena *scratch)
{
    for (int i = 0; i < picture->width * picture->height; i++) {
        if (paint_color(paints, picture->paints[i], 0).a < OPAQUE_ENOUGH) {
            picture->paints[i] = 0;
        }
    }
    Solid solid = solid_of_sprite(picture, order.is_thick ? SLICE_MAX - 1 : 0, false, scratch);
    Shell shell = solid_shell(&solid, false, true, paints->plan->arena);
    for (int i = 0; order.glows && i < shell.starts[SLICE_MAX]; i++) {
        shell.voxels[i].voxel.shade = shell.voxels[i].way_shade = SHADE_GLOWING;
    }
    return shell;
}

static Rect extent_of(const Picture *picture, Point pivot)
{
    int left = picture->width, right = 0, top = picture->height, bottom = 0;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            if (picture_at(picture, x, y)) {
                left = min_int(left, x);
                right = max_int(right, x + 1);
                top = min_int(top, y);
                bottom = y + 1;
            }
        }
    }
    Rect extent = {left, top, max_int(0, right - left), max_int(0, bottom - top)};
    return rect_moved(extent, -round_int(pivot.x), -round_int(pivot.y));
}

bool reel_open(Reel *reel, const Plan *source, const char *animation, Error *error)
{
    Animation clip;
    if (!clip_find(source, animation, &clip, error)) {
        return FAIL_IN(error, "animation");
    }
    *reel = (Reel){source, clip, .frames = source->frames + clip.first};
    return true;
}

bool reel_load(Reel *reel, ReelOrder order, Paints *paints, Error *error)
{
    const Plan *source = order.source;
    if (!reel_open(reel, source, order.animation, error)) {
        return false;
    }
    reel->shells = ARENA_ARRAY(paints->plan->arena, Shell, reel->clip.count);
    double pixels = (double)reel->frames->width * reel->frames->height * reel->clip.count;
    bool ok = import_check_colors(source, "source", error) &&
              plan_check_work(pixels * PIXEL_COST, "the size of source", error);
    Arena *scratch = arena_new();
    for (int i = 0; ok && i < reel->clip.count; i++) {
        Picture picture;
        ok = paints_import(paints, source, reel->clip.first + i, &picture, error) ||
             FAIL_IN(error, "source");
        if (ok) {
            reel->shells[i] = shell_of(&picture, order, paints, scratch);
            reel->extent = rect_union(reel->extent, extent_of(&picture, reel->frames[i].pivot));
            arena_reset(scratch);
        }
    }
    arena_free(scratch);
    return ok;
}
