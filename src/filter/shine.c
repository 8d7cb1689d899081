#include "filter/colormap.h"
#include "filter/effect.h"
#include "filter/filter.h"
#include "filter/joins.h"
#include "paint/outline.h"
#include "paint/shape.h"
#include "sheet/twins.h"

typedef struct {
    EffectKeys effect;
    double angle;
    int thickness;
    int lighten;
    double pause;
} Shine;

static const EffectTiming TIMING = {.frames = 12, .fps = 12, .loops = true};
static const double BAND_SHARE = 0.2;  /* of the way across the art, for an auto thickness */
static const double TRAIL_SHARE = 0.3; /* of the band: the gap behind it, and the thin one there */

static const Param params[] = {
    {PARAM_REAL(Shine, angle, -360, 360), .fallback = "-45",
     .help = "The direction in which the glint travels, in degrees. 0 is right and 90 is up."},
    {PARAM_INT(Shine, thickness, 1, 1024), .fallback = "auto",
     .help = "The width of the glint, in pixels. Auto follows the size of the sprite."},
    {PARAM_INT(Shine, lighten, 1, 7), .fallback = "3",
     .help = "How many ramp steps lighter the glint is."},
    {PARAM_REAL(Shine, pause, 0, 0.95), .fallback = "0.4",
     .help = "The share of the frames, at the end of the loop, that show no glint."},
    PARAMS_OF_EFFECT("12, at 12 a second"),
    {0},
};

typedef struct {
    const Shine *keys;
    Effect effect;
    ColorMap map;
    Point way; /* of travel, with its longer part 1, so that bands are whole pixels thick */
} Model;

/* Light that is only mixed toward white looks like chalk, so half of it multiplies the colour. */
static Color brighten(Color color, int steps)
{
    const Blend gain = {BLEND_ADD, UINT8_MAX / 4};
    Color lit = {color.r, color.g, color.b, UINT8_MAX};
    for (int step = 0; step < steps; step++) {
        lit = blend_colors(gain, lit, lit);
    }
    lit.a = color.a;
    return color_shade(lit, (steps + 1) / 3);
}

/* Steps past the end of a ramp go on toward white, or a light sprite would not shine. */
static PaletteEntry gleam(const void *context, PaletteEntry entry)
{
    int steps = ((const Shine *)context)->lighten;
    if (ink_ramp(entry.ink) == RAMP_LINE) {
        return entry;
    }
    if (!entry.ink) {
        return (PaletteEntry){.color = brighten(entry.color, steps)};
    }
    PaletteEntry lit = entry_shade(entry, steps);
    int past = steps - (ink_step(lit.ink) - ink_step(entry.ink));
    return past ? (PaletteEntry){.color = color_shade(lit.color, past)} : lit;
}

/* How far across the band has come, between 0 and 1; or 0 in a frame with none. */
static double progress_of(const Model *model, int frame)
{
    EffectStep step = effect_step(&model->effect, frame);
    int sweep = max_int(1, round_int(step.count * (1 - model->keys->pause)));
    return step.count && step.position < sweep ? (step.position + 1.0) / (sweep + 1) : 0;
}

static bool plan_shine(const void *values, const Plan *source, Plan *plan, Error *error)
{
    const Shine *keys = values;
    Model *model = ARENA_NEW(plan->arena, Model);
    plan->model = model;
    model->keys = keys;
    Point way = heading_of(-keys->angle / 360);
    double longer = max_real(fabs(way.x), fabs(way.y));
    model->way = (Point){way.x / longer, way.y / longer};
    if (!effect_start(&model->effect, &keys->effect, TIMING, source, plan, error) ||
        !joins_refuse(source, WRAP_X, error) ||
        !joins_derive(plan, &model->effect.derivation, error)) {
        return false;
    }
    model->map = colormap_add(plan, source, gleam, keys);
    for (int i = 0; i < plan->frame_count; i++) {
        twin_set_apart(plan->arena, &plan->frames[i].twin,
                       ceil_int(progress_of(model, i) * FRAME_COUNT_MAX));
    }
    return true;
}

/* Lights the pixels from `from` up to `to` along the way of travel, from the middle of `art`. */
static void light_band(const Model *model, const Canvas *art, int from, int to)
{
    const double nudge = 0.25; /* keeps the band's edges off the pixels' centres */
    Point way = model->way;
    for (int y = 0; y < art->height; y++) {
        double down = (y + 0.5 - art->height / 2) * way.y + nudge;
        Rect span = {0, y, down >= from && down < to ? art->width : 0, 1};
        if (way.x != 0) {
            double a = clamp_real(art->width / 2 + (from - down) / way.x, 0, art->width);
            double b = clamp_real(art->width / 2 + (to - down) / way.x, 0, art->width);
            span = span_between(min_real(a, b), max_real(a, b), y);
        }
        colormap_apply(&model->map, art, span);
    }
}

typedef struct {
    Canvas lit, plain;
} Pair;

static void restore_pixel(const void *context, int x, int y)
{
    const Pair *pair = context;
    canvas_take(&pair->lit, x, y, canvas_at(&pair->plain, x, y));
}

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const Model *model = context;
    effect_draw_source(&model->effect, frame, canvas, work);
    double progress = progress_of(model, frame);
    if (progress == 0) {
        return;
    }
    Canvas art = canvas_window(canvas, canvas_bounds(canvas));
    Pair pair = {art, wrap_padded(&art, 0, WRAP_NONE, work->scratch)};
    /* The corners of its bounds are mostly empty, so it crosses the oval within them. */
    double across = length_of(art.width * model->way.x, art.height * model->way.y);
    int band = OR_AUTO(model->keys->thickness, max_int(2, round_int(across * BAND_SHARE)));
    int trail = max_int(1, round_int(band * TRAIL_SHARE));
    int front = round_int((across + band) * progress - across / 2);
    light_band(model, &art, front - band, front);
    light_band(model, &art, front - band - 2 * trail, front - band - trail);
    outline_visit_edge(&art, restore_pixel, &pair);
}

const Filter shine_filter = {
    .summary = "Sweeps a glint across the picture, as on a coin or a blade.",
    .details = "A still becomes a looping animation. The glint skips the outermost pixels and "
               "those of the `line` ramp, so the outline stays dark.",
    .example = "{\"extends\": \"sprite\", \"filters\": \"shine\"}",
    .params = params,
    .values_size = sizeof(Shine),
    .plan = plan_shine,
    .draw = draw,
};
