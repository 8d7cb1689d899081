#include "gen/depth/diorama.h"

#include "sheet/clip.h"
#include "sheet/import.h"

enum {
    OPAQUE_ENOUGH = 128, /* a depth buffer cannot blend */
    PIXEL_COST = 400,    /* steps of work, set high to bound the memory too */
};

static Shell shell_of(const Picture *picture, const DioramaSprite *sprite, const Paints *paints,
                      Arena *scratch)
{
    for (int i = 0; i < picture->width * picture->height; i++) {
        if (paint_color(paints, picture->paints[i], 0).a < OPAQUE_ENOUGH) {
            picture->paints[i] = 0;
        }
    }
    Solid solid = solid_of_sprite(picture, sprite->thickness ? SLICE_MAX - 1 : 0, false, scratch);
    Shell shell = solid_shell(&solid, false, true, paints->plan->arena);
    for (int i = 0; sprite->glow && i < shell.starts[SLICE_MAX]; i++) {
        shell.voxels[i].voxel.shade = shell.voxels[i].way_shade = SHADE_GLOWING;
    }
    return shell;
}

static Rect extent_of(const Shell *shell, Point pivot)
{
    Rect extent = {0};
    for (const ShellVoxel *at = shell->voxels; at < shell->voxels + shell->starts[1]; at++) {
        extent = rect_union(extent, (Rect){at->x, at->y, 1, 1});
    }
    return rect_moved(extent, -round_int(pivot.x), -round_int(pivot.y));
}

bool sliced_clip_find(SlicedClip *sliced, const Plan *source, const char *animation, Error *error)
{
    Animation clip;
    if (!clip_find(source, animation, &clip, error)) {
        return FAIL_IN(error, "animation");
    }
    *sliced = (SlicedClip){source, clip, .frames = source->frames + clip.first};
    return true;
}

bool sliced_clip_load(SlicedClip *sliced, const DioramaSprite *sprite, Paints *paints, Error *error)
{
    const Plan *source = sprite->source.plan;
    if (!sliced_clip_find(sliced, source, sprite->animation, error)) {
        return false;
    }
    sliced->shells = ARENA_ARRAY(paints->plan->arena, Shell, sliced->clip.count);
    double pixels = (double)sliced->frames->width * sliced->frames->height * sliced->clip.count;
    bool ok = import_check_colors(source, "source", error) &&
              plan_check_work(pixels * PIXEL_COST, "the size of source", error);
    Arena *scratch = arena_new();
    for (int i = 0; ok && i < sliced->clip.count; i++) {
        Picture picture;
        ok = paints_import(paints, source, sliced->clip.first + i, &picture, error) ||
             FAIL_IN(error, "source");
        if (ok) {
            sliced->shells[i] = shell_of(&picture, sprite, paints, scratch);
            sliced->extent =
                rect_union(sliced->extent, extent_of(&sliced->shells[i], sliced->frames[i].pivot));
            arena_reset(scratch);
        }
    }
    arena_free(scratch);
    return ok;
}
