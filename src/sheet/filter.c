#include "sheet/filter.h"

#include "sheet/derive.h"
#include "sheet/tilemap.h"

typedef struct {
    Plan *plan;
    const Plan *source;
    PlanFunction *function;
    const void *context;
    Error *error;
} Remake;

static bool remake(const Remake *how, const Plan **companion)
{
    Plan *made = *companion == how->source ? how->plan : NULL;
    if (*companion && !made && !how->function(how->context, *companion, &made, how->error)) {
        return false;
    }
    *companion = made;
    return true;
}

static bool remake_map(const Remake *how, const TileMap *map, const TileMap **result)
{
    TileMap *copy = map ? arena_copy(how->plan->arena, map, 1, sizeof *copy) : NULL;
    *result = copy;
    return !copy || remake(how, &copy->source);
}

bool filter_companions(Plan *plan, const Plan *source, PlanFunction *function, const void *context,
                       Error *error)
{
    Remake how = {plan, source, function, context, error};
    Facts *facts = &plan->facts;
    double factor = (double)plan->frames->width / source->frames->width;
    facts->caster.light.offset =
        affine_vector(affine_scale(factor, factor), facts->caster.light.offset);
    if (facts->layer_count) {
        PlanLayer *layers = arena_copy(plan->arena, source->facts.layers,
                                       (size_t)facts->layer_count, sizeof *layers);
        facts->layers = layers;
        for (int i = 0; i < facts->layer_count; i++) {
            if (!remake(&how, &layers[i].plan)) {
                return false;
            }
        }
    }
    return remake(&how, &facts->caster.shadow) && remake(&how, &facts->caster.sprite) &&
           remake_map(&how, source->map, &plan->map) &&
           remake_map(&how, source->sample, &plan->sample);
}

typedef struct {
    const Plan *source;
    int factor;
} Scaled;

static void draw_scaled(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Scaled *scaled = model;
    Canvas small = plan_render(scaled->source, frame, work);
    canvas_upscale(canvas, &small, scaled->factor);
}

static bool scale(const void *context, const Plan *source, Plan **result, Error *error)
{
    int factor = *(const int *)context;
    Derivation derivation = {source, .keeps_tiles = true};
    if (!derivation_add_all(&derivation, error)) {
        return false;
    }
    derivation_scale(&derivation, factor);
    Plan *plan = *result = arena_copy(source->arena, source, 1, sizeof *plan);
    plan->model = arena_copy(source->arena, &(Scaled){source, factor}, 1, sizeof(Scaled));
    plan->draw = draw_scaled;
    if (!plan_derive(plan, &derivation, error)) {
        return false;
    }
    plan->facts.caster = source->facts.caster;
    plan->facts.layer_count = source->facts.layer_count;
    return filter_companions(plan, source, scale, context, error);
}

bool filter_scale(const Plan *source, int factor, Plan **scaled, Error *error)
{
    return scale(&factor, source, scaled, error) || FAIL_IN(error, "scale");
}

typedef struct {
    const void *model;
    DrawFunction *draw;
    const Recolor *recolor;
} Recolored;

static void draw_recolored(const void *model, int frame, const Canvas *canvas,
                           const Workspace *work)
{
    const Recolored *recolored = model;
    recolored->draw(recolored->model, frame, canvas, work);
    recolor_canvas(recolored->recolor, canvas);
}

typedef struct {
    ColorChange *change;
    const void *context;
} Changing;

static bool change_copy(const void *context, const Plan *source, Plan **result, Error *error)
{
    const Changing *changing = context;
    *result = arena_copy(source->arena, source, 1, sizeof *source);
    changing->change(*result, changing->context);
    return filter_companions(*result, source, change_copy, context, error);
}

void filter_change_colors(Plan *plan, ColorChange *change, const void *context)
{
    Error never;
    change(plan, context);
    filter_companions(plan, plan, change_copy, &(Changing){change, context}, &never);
}

static void recolor_plan(Plan *plan, const void *context)
{
    const Recolor *recolor = context;
    if (plan->kind == PIXELS_RGBA) {
        Recolored recolored = {plan->model, plan->draw, recolor};
        plan->model = arena_copy(plan->arena, &recolored, 1, sizeof recolored);
        plan->draw = draw_recolored;
    } else if (plan->kind == PIXELS_INDEXED) {
        for (int slot = 1; slot < INK_COUNT; slot++) {
            if (plan->palette.used[slot]) {
                plan->palette.colors[slot] = recolor_nearest(recolor, plan->palette.colors[slot]);
            }
        }
    }
}

void filter_recolor(Plan *plan, const Recolor *recolor)
{
    filter_change_colors(plan, recolor_plan, recolor);
}
