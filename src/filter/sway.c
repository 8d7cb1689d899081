#include "filter/effect.h"
#include "filter/filter.h"
#include "filter/joins.h"
#include "paint/curve.h"
#include "paint/outline.h"

typedef enum {
    ROOT_BOTTOM,
    ROOT_TOP
} SwayRoot;

typedef struct {
    EffectKeys effect;
    int reach;
    SwayRoot anchor;
    double lag;
} Sway;

static const EffectTiming TIMING = {.frames = 8, .fps = 8, .loops = true};
static const double REACH_SHARE = 0.05; /* of the art's height, for an auto reach */
static const double BOW = 0.6;          /* 0 leans as a straight rod, and 1 as a parabola */

static const char *const roots[] = {"bottom", "top", NULL};

static const Param params[] = {
    {PARAM_INT(Sway, reach, 1, 256), .fallback = "auto",
     .help = "How far the tip moves each way, in pixels. Auto follows the size of the sprite."},
    {PARAM_CHOICE(Sway, anchor, roots), .fallback = "bottom",
     .help = "The end that stays still: the foot of a plant, or the top of a banner."},
    {PARAM_REAL(Sway, lag, 0, 2), .fallback = "0.15",
     .help = "How far the tip lags behind the fixed end, in whole swings. Near 1 the picture "
             "ripples, like weed under water."},
    PARAMS_OF_EFFECT("8, at 8 a second"),
    {0},
};

/* Of a clip, measured on its first frame. Rows count from the pivot. */
typedef struct {
    int root, tip;
    int reach;
} Stem;

typedef struct {
    const Sway *keys;
    Effect effect;
    Stem *stems; /* for each clip */
} Model;

static void measure_stem(void *context, int clip, const Workspace *work)
{
    const Model *model = context;
    const Derivation *derivation = &model->effect.derivation;
    if (!model->effect.lengths[clip]) {
        return;
    }
    int frame = derivation->clips[clip].from.first;
    Canvas picture = plan_render(derivation->source, frame, work);
    Rect art = canvas_bounds(&picture);
    art = art.width ? art : canvas_rect(&picture);
    int top = art.y - round_int(derivation->source->frames[frame].pivot.y);
    int bottom = top + art.height - 1;
    int reach = OR_AUTO(model->keys->reach, max_int(1, round_int(art.height * REACH_SHARE)));
    model->stems[clip] =
        model->keys->anchor == ROOT_TOP ? (Stem){top, bottom, reach} : (Stem){bottom, top, reach};
}

/* How far a row of the source's frame slides. */
static int shift_of(const Model *model, int frame, int y)
{
    const DerivedFrame *derived = &model->effect.derivation.frames[frame];
    EffectStep step = effect_step(&model->effect, frame);
    if (!step.count) {
        return 0;
    }
    Stem stem = model->stems[derived->clip];
    double pivot = model->effect.derivation.source->frames[derived->source].pivot.y;
    double out = progress(stem.root, stem.tip, y - round_int(pivot));
    double swing = sin_turns(loop_phase(step.position, step.count) + model->keys->lag * (1 - out));
    /* Just short of the next pixel, so that even a reach of 1 moves more than the tip. */
    double shift = (stem.reach + 0.45) * lerp(out, out * out, BOW) * swing;
    return round_int(shift);
}

static Point follow_sway(const void *model, int frame, Point point)
{
    return (Point){point.x + shift_of(model, frame, floor_int(point.y)), point.y};
}

static bool plan_sway(const void *values, const Plan *source, Plan *plan, Error *error)
{
    const Sway *keys = values;
    Model *model = ARENA_NEW(plan->arena, Model);
    plan->model = model;
    model->keys = keys;
    Derivation *derivation = &model->effect.derivation;
    if (!effect_start(&model->effect, &keys->effect, TIMING, source, plan, error) ||
        !joins_refuse(source, WRAP_XY, error)) {
        return false;
    }
    model->stems = ARENA_ARRAY(plan->arena, Stem, derivation->clip_count);
    parallel_for(plan->pool, derivation->clip_count, measure_stem, model);
    int margin = 0;
    for (int i = 0; i < derivation->clip_count; i++) {
        margin = max_int(margin, model->stems[i].reach);
    }
    for (DerivedFrame *frame = derivation->frames;
         frame < derivation->frames + derivation->frame_count; frame++) {
        if (!joins_wrap(source, frame->source)) {
            derived_frame_pad(frame, (Margins){.left = margin, .right = margin});
        }
    }
    derivation->bend = follow_sway;
    derivation->context = model;
    return joins_derive(plan, derivation, error);
}

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const Model *model = context;
    int shown = model->effect.derivation.frames[frame].source;
    Canvas picture = import_render(&model->effect.source, shown, work);
    bool wraps = joins_wrap(model->effect.derivation.source, shown);
    int *lefts = ARENA_ARRAY(work->scratch, int, picture.height);
    for (int y = 0; y < picture.height; y++) {
        lefts[y] = (canvas->width - picture.width) / 2 + shift_of(model, frame, y);
        Canvas row = canvas_window(&picture, (Rect){0, y, picture.width, 1});
        int left = wraps ? wrap_int(lefts[y], picture.width) : lefts[y];
        canvas_copy(canvas, &row, left, y);
        if (wraps) {
            canvas_copy(canvas, &row, left - picture.width, y);
        }
    }
    /* Only a row with a new neighbour can need mending, and a strip has no outline at its ends. */
    for (int y = 0; !wraps && y < picture.height; y++) {
        if (lefts[max_int(y - 1, 0)] == lefts[y] &&
            lefts[min_int(y + 1, picture.height - 1)] == lefts[y]) {
            continue;
        }
        for (int x = 0; x < picture.width; x++) {
            if (canvas_is_set(&picture, x, y)) {
                outline_mend(&picture, x, y, canvas, lefts[y] + x, y);
            }
        }
    }
}

const Filter sway_filter = {
    .summary = "Bends the picture to and fro, as in wind or a current.",
    .details = "A still becomes a looping animation. Each row slides by whole pixels, gaps in the "
               "outline are closed again, and no colour is added. Frames grow by `reach` on each "
               "side, unless they tile.",
    .example = "{\"extends\": \"props-pines\", \"count\": 2, \"filters\": \"sway\"}",
    .params = params,
    .values_size = sizeof(Sway),
    .plan = plan_sway,
    .draw = draw,
};
