#include "filter/colormap.h"
#include "filter/effect.h"
#include "filter/filter.h"
#include "filter/joins.h"
#include "sheet/twins.h"

typedef struct {
    EffectKeys effect;
    Color color;
    Ramp ramp;
    int shade;
    double amount;
} Flash;

enum {
    LEVELS = 3 /* of brightness; each takes a slot for every colour */
};

static const EffectTiming TIMING = {.frames = LEVELS + 1, .fps = 15};
static const double STRENGTHS[LEVELS] = {1, 0.6, 0.25};

static const Param params[] = {
    PARAMS_OF_COLOR(Flash, "The colour of the flash. With none, it is white."),
    {PARAM_REAL(Flash, amount, 0.05, 1), .fallback = "1",
     .help =
         "How strong the colour is in the first frame. At 1 the picture is a plain silhouette."},
    PARAMS_OF_EFFECT("4, at 15 a second"),
    {0},
};

typedef struct {
    Color color;
    double share;
} Glare;

typedef struct {
    Effect effect;
    int frames; /* that it lasts at most */
    Glare glares[LEVELS];
    ColorMap maps[LEVELS];
} Model;

static PaletteEntry light_up(const void *context, PaletteEntry entry)
{
    const Glare *glare = context;
    Color lit = color_mix(entry.color, glare->color, glare->share * glare->color.a / UINT8_MAX);
    lit.a = entry.color.a;
    return (PaletteEntry){.color = lit};
}

/* From 0, the brightest, to LEVELS for none, which is how it ends. */
static int level_of(const Model *model, int frame)
{
    EffectStep step = effect_step(&model->effect, frame);
    int last = min_int(step.count, model->frames) - 1;
    return step.position < last ? step.position * LEVELS / last : LEVELS;
}

static bool plan_flash(const void *values, const Plan *source, Plan *plan, Error *error)
{
    const Flash *flash = values;
    Model *model = ARENA_NEW(plan->arena, Model);
    plan->model = model;
    model->frames = OR_AUTO(flash->effect.frames, TIMING.frames);
    PaletteEntry light = {.color = {255, 255, 255, 255}};
    if (!entry_choose(plan->scheme, flash->color, flash->ramp, flash->shade, 1, &light, error) ||
        !effect_start(&model->effect, &flash->effect, TIMING, source, plan, error) ||
        !joins_refuse(source, WRAP_NONE, error) ||
        !joins_derive(plan, &model->effect.derivation, error)) {
        return false;
    }
    for (int level = 0; level < LEVELS; level++) {
        model->glares[level] = (Glare){light.color, flash->amount * STRENGTHS[level]};
        model->maps[level] = colormap_add(plan, source, light_up, &model->glares[level]);
    }
    for (int i = 0; i < plan->frame_count; i++) {
        twin_set_apart(plan->arena, &plan->frames[i].twin, LEVELS - level_of(model, i));
    }
    return true;
}

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const Model *model = context;
    effect_draw_source(&model->effect, frame, canvas, work);
    int level = level_of(model, frame);
    if (level < LEVELS) {
        colormap_apply(&model->maps[level], canvas, canvas_bounds(canvas));
    }
}

const Filter flash_filter = {
    .summary = "Flashes the picture in one colour, which then fades, as when it is hit.",
    .details = "A still becomes an animation that plays once and ends on the original picture. An "
               "animation flashes in its first frames and then goes on as usual. If you give a "
               "`ramp` and no `shade`, the flash is the lightest step of that ramp.",
    .example = "{\"extends\": \"slime\", \"filters\":\n"
               " {\"filter\": \"flash\", \"animation\": \"idle_south\", \"suffix\": \"hurt\"}}",
    .params = params,
    .values_size = sizeof(Flash),
    .plan = plan_flash,
    .draw = draw,
};
