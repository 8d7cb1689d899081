#include "filter/colormap.h"
#include "filter/effect.h"
#include "filter/filter.h"
#include "filter/joins.h"
#include "paint/erode.h"

typedef struct {
    EffectKeys effect;
    double grain, inward;
    bool reverse;
    Color color;
    Ramp ramp;
    int shade;
} Dissolve;

static const EffectTiming TIMING = {.frames = 8, .fps = 12, .ends = true};
static const double GRAINS = 12;        /* along the art's longer side, for an auto grain */
static const double GRAIN_LEAST = 2;    /* pixels; finer holes read as noise */
static const double EMBER_SHARE = 0.18; /* of the pixels, that glow before they go */

static const Param params[] = {
    {PARAM_REAL(Dissolve, grain, 1, 256), .fallback = "auto",
     .help = "The size of the holes, in pixels. Auto follows the size of the sprite."},
    {PARAM_REAL(Dissolve, inward, 0, 1), .fallback = "0.25",
     .help = "Where the holes open. At 0 they open anywhere, and at 1 the picture shrinks from its "
             "edge."},
    {PARAM_BOOL(Dissolve, reverse), .fallback = "false",
     .help = "Play it backward, so that the picture appears."},
    PARAMS_OF_COLOR(Dissolve,
                    "A colour for the pixels that are about to vanish, as if they burnt."),
    PARAMS_OF_EFFECT("8, at 12 a second"),
    {0},
};

/* One for all the frames of a clip, so that no hole closes again. */
typedef struct {
    const ErosionOrder *order;
    int width, height;
} DissolvePattern;

typedef struct {
    const Dissolve *keys;
    const Plan *plan;
    Effect effect;
    DissolvePattern *patterns; /* for each clip */
    Color ember;               /* clear for none */
    uint8_t ember_slot;
} Model;

static void find_pattern(void *context, int clip, const Workspace *work)
{
    const Model *model = context;
    const Plan *source = model->effect.derivation.source;
    if (!model->effect.lengths[clip]) {
        return;
    }
    Animation from = model->effect.derivation.clips[clip].from;
    int frame = from.first + from.count / 2;
    Canvas picture = plan_render(source, frame, work);
    Rect art = canvas_bounds(&picture);
    double grain = max_real(GRAIN_LEAST, max_int(art.width, art.height) / GRAINS);
    Erosion erosion = {stream_named(model->plan->seed, "dissolve"),
                       .grain = OR_AUTO(model->keys->grain, grain), .inward = model->keys->inward,
                       .wrap = joins_wrap(source, frame)};
    model->patterns[clip] =
        (DissolvePattern){erosion_order(&picture, erosion, source->arena, work->scratch),
                          picture.width, picture.height};
}

static bool plan_dissolve(const void *values, const Plan *source, Plan *plan, Error *error)
{
    const Dissolve *keys = values;
    Model *model = ARENA_NEW(plan->arena, Model);
    *model = (Model){keys, .plan = plan};
    plan->model = model;
    PaletteEntry ember = {0};
    if (!entry_choose(plan->scheme, keys->color, keys->ramp, keys->shade, 0.75, &ember, error) ||
        !effect_start(&model->effect, &keys->effect, TIMING, source, plan, error) ||
        !joins_refuse(source, WRAP_NONE, error) ||
        !joins_derive(plan, &model->effect.derivation, error)) {
        return false;
    }
    if (plan->kind != PIXELS_DATA) {
        model->ember = ember.color;
        model->ember_slot = entry_add(plan, ember);
    }
    int clips = model->effect.derivation.clip_count;
    model->patterns = ARENA_ARRAY(plan->arena, DissolvePattern, clips);
    parallel_for(plan->pool, clips, find_pattern, model);
    return true;
}

/* Pixels weaker than `gone` are cleared, and those weaker than `burning` glow. */
static void eat_slots(uint8_t *restrict row, const uint16_t *restrict strengths, int width,
                      uint16_t gone, uint16_t burning, uint8_t ember)
{
    for (int x = 0; x < width; x++) {
        uint8_t left = strengths[x] < burning && row[x] ? ember : row[x];
        row[x] = strengths[x] < gone ? INK_CLEAR : left;
    }
}

static void eat_colors(Color *row, const uint16_t *strengths, int width, uint16_t gone,
                       uint16_t burning, Color ember)
{
    for (int x = 0; x < width; x++) {
        if (strengths[x] < burning && row[x].a) {
            row[x] = strengths[x] < gone ? (Color){0} : ember;
        }
    }
}

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const Model *model = context;
    effect_draw_source(&model->effect, frame, canvas, work);
    EffectStep step = effect_step(&model->effect, frame);
    int lost = model->keys->reverse ? step.count - 1 - step.position : step.position;
    if (!step.count || !lost) {
        return;
    }
    DissolvePattern pattern = model->patterns[model->effect.derivation.frames[frame].clip];
    double amount = (double)lost / (step.count - 1);
    uint16_t gone = (uint16_t)erosion_level(pattern.order, amount);
    uint16_t burning =
        model->ember.a ? (uint16_t)erosion_level(pattern.order, amount + EMBER_SHARE) : gone;
    /* The pattern repeats over a frame that is larger than the one that it was made for. */
    for (int y = 0; y < canvas->height; y++) {
        const uint16_t *strengths =
            pattern.order->strengths + (size_t)(y % pattern.height) * (size_t)pattern.width;
        for (int x = 0; x < canvas->width; x += pattern.width) {
            int width = min_int(pattern.width, canvas->width - x);
            if (canvas->depth == CANVAS_INDEXED) {
                eat_slots(canvas_at(canvas, x, y), strengths, width, gone, burning,
                          model->ember_slot);
            } else {
                eat_colors(canvas_rgba_row(canvas, y) + x, strengths, width, gone, burning,
                           model->ember);
            }
        }
    }
}

const Filter dissolve_filter = {
    .summary = "Makes the picture crumble away until nothing is left.",
    .details = "The animation plays once. Each pixel is either kept or removed, so none becomes "
               "partly clear. Another `seed` gives other holes.",
    .example = "{\"extends\": \"props\", \"count\": 1,\n"
               " \"filters\": {\"filter\": \"dissolve\", \"ramp\": \"fire\"}}",
    .params = params,
    .values_size = sizeof(Dissolve),
    .plan = plan_dissolve,
    .draw = draw,
};
