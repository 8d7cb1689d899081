#include "filter/filter.h"
#include "filter/reframe.h"

typedef enum {
    FLIP_X,
    FLIP_Y,
    FLIP_XY
} FlipAxis;

typedef struct {
    FlipAxis axis;
} Flip;

static const char *const axes[] = {"x", "y", "xy", NULL};

static const Param params[] = {
    {PARAM_CHOICE(Flip, axis, axes), .fallback = "x",
     .help = "x swaps left and right, and y swaps top and bottom."},
    {0},
};

static bool plan_flip(const void *values, const Plan *source, Plan *plan, Error *error)
{
    FlipAxis axis = ((const Flip *)values)->axis;
    Derivation derivation = {.source = source};
    if (!derivation_add_all(&derivation, error)) {
        return false;
    }
    for (int i = 0; i < derivation.frame_count; i++) {
        DerivedFrame *frame = &derivation.frames[i];
        frame->affine = affine_flip(frame->width, frame->height, axis != FLIP_Y, axis != FLIP_X);
    }
    return reframe_plan(plan, &derivation, error);
}

const Filter flip_filter = {
    .summary = "Mirrors each frame.",
    .details = "Frames and animations keep their names. In a tile set, the terrain masks and the "
               "collision shapes are mirrored too. Each tile then moves to the cell that belongs "
               "to its new mask, so the set keeps its layout.",
    .example = "{\"extends\": \"fish\", \"filters\": \"flip\"}",
    .params = params,
    .values_size = sizeof(Flip),
    .plan = plan_flip,
    .draw = reframe_draw,
};
