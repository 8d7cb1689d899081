#include "gen/depth/reel.h"

#include "base/words.h"
#include "gen/depth/lamp.h"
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
        shell.voxels[i].voxel.shade = SHADE_GLOWING;
    }
    return shell;
}

bool reel_load(Reel *reel, ReelOrder order, Paints *paints, Error *error)
{
    const Plan *source = order.source;
    int position = 0;
    if (!word_equal(order.animation, "auto") &&
        !plan_find_animation(source, order.animation, &position, error)) {
        return FAIL_IN(error, "animation");
    }
    Animation range =
        source->animation_count ? source->animations[position] : (Animation){.count = 1};
    *reel = (Reel){source->frames + range.first,
                   ARENA_ARRAY(paints->plan->arena, Shell, range.count), range.count, 0};
    double pixels = (double)reel->frames->width * reel->frames->height * range.count;
    bool ok = import_check_colors(source, "source", error) &&
              plan_check_work(pixels * PIXEL_COST, "the size of source", error);
    Arena *scratch = arena_new();
    for (int i = 0; ok && i < range.count; i++) {
        Picture picture;
        ok = paints_import(paints, source, range.first + i, &picture, error) ||
             FAIL_IN(error, "source");
        if (ok) {
            reel->shells[i] = shell_of(&picture, order, paints, scratch);
            reel->duration += reel->frames[i].duration;
            arena_reset(scratch);
        }
    }
    arena_free(scratch);
    return ok;
}

int reel_frame(const Reel *reel, int cycles, int frame, int frames)
{
    /* Both sides are scaled by `frames`, which keeps them whole numbers. */
    double time = (double)((int64_t)cycles * frame % frames) * reel->duration;
    int shown = 0;
    while (shown + 1 < reel->count &&
           (time -= (double)reel->frames[shown].duration * frames) >= 0) {
        shown++;
    }
    return shown;
}
