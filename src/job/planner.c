#include "job/planner.h"

#include "base/words.h"
#include "job/link.h"
#include "job/map_load.h"
#include "job/palette_load.h"
#include "sheet/dither.h"
#include "sheet/filter.h"
#include "sheet/twins.h"

typedef struct {
    Arena *arena;
    Pool *pool;
    PictureCache *cache;
    Notes *notes;
    atomic_llong *pixels; /* of every plan so far */
    const Preset *preset;
    const Plan **source_plans; /* of that preset */
    /* The outermost palette. Ramps are mapped into it before they are drawn with, so that a ramp
     * looks the same in a blended scene as it does alone. */
    const Recolor *recolor;
    int later_scale; /* the part of this preset's `scale` that its parent applies; 0 for none */
    bool makes_data; /* so no palette applies, to the sources either */
} Planner;

static bool plan_preset(Planner planner, Plan **result, Error *error);

static Plan *new_plan(const Planner *planner)
{
    Plan *plan = ARENA_NEW(planner->arena, Plan);
    plan->arena = planner->arena;
    plan->pool = planner->pool;
    plan->notes = planner->notes;
    return plan;
}

static bool plan_source(void *context, int index, const Workspace *work, Error *error)
{
    (void)work;
    Planner planner = *(const Planner *)context;
    const Source *source = planner.preset->sources[index];
    FileChoice choice = generator_file_choice(planner.preset->generator, planner.preset->values);
    planner.later_scale =
        planner.preset->generator->shares_scale ? planner.preset->common.scale : 0;
    planner.preset = source->spec->preset;
    Plan *plan = planner.preset ? NULL : new_plan(&planner);
    bool ok =
        planner.preset ? plan_preset(planner, &plan, error)
        : map_is_wanted(source->spec)
            ? map_load(source->spec, plan, error)
            : picture_cache_plan(planner.cache, source->spec, &choice, planner.pixels, plan, error);
    planner.source_plans[index] = plan;
    return ok || FAIL_IN(error, "%s", source->spec->key);
}

static bool makes_data(const Preset *preset);

static bool generates_data(const Preset *preset)
{
    const Generator *generator = preset->generator;
    if (generator->passes_data) {
        const Preset *first = preset->sources[0]->spec->preset;
        return first && makes_data(first);
    }
    return generator->makes_data && generator->makes_data(preset->values);
}

static bool makes_data(const Preset *preset)
{
    return filters_make_data(preset->common.filters) || generates_data(preset);
}

static Plan *start_plan(const Planner *planner)
{
    const Preset *preset = planner->preset;
    const Generator *generator = preset->generator;
    RampSet ramps =
        generator->choose_ramps ? generator->choose_ramps(preset->values) : generator->ramps;
    Scheme *scheme = ARENA_NEW(planner->arena, Scheme);
    preset_scheme(preset, scheme);
    if (planner->recolor) {
        scheme->unmapped = arena_copy(planner->arena, scheme, 1, sizeof *scheme);
        Arena *scratch = arena_new();
        scheme->palette = planner->recolor;
        /* Filters do not say which ramps they draw with. */
        recolor_ramps(planner->recolor, scheme,
                      preset->common.filters.count ? scheme_ramps(scheme) : ramps, scratch);
        arena_free(scratch);
    }
    Plan *plan = new_plan(planner);
    plan->name = preset->common.name;
    plan->generator = generator->name;
    plan->seed = preset->common.seed;
    plan->scheme = scheme;
    plan->draw = generator->draw;
    plan->kind = generates_data(preset) ? PIXELS_DATA : PIXELS_INDEXED;
    plan->other_pixels = *planner->pixels;
    palette_add_ramps(&plan->palette, scheme, ramps);
    return plan;
}

/* The choices of an `output` key that draw the same frames in register. */
static const char *const twin_outputs[] = {"baked", "lit", "depth", "normal", "glow", NULL};

typedef struct {
    Planner planner;
    const Param *output;
    const Plan *own;
} TwinOrder;

static int *output_in(void *values, const Param *output)
{
    return (int *)(void *)((char *)values + output->offset);
}

/* An output that these values cannot make has no sheet to be in register with. */
static int plan_twins(const void *context, const Plan *plans[TWINS_MAX])
{
    const TwinOrder *order = context;
    const Preset *preset = order->planner.preset;
    int count = 0;
    plans[count++] = order->own;
    for (int choice = 0; order->output->choices[choice] && count < TWINS_MAX; choice++) {
        if (choice == *output_in(preset->values, order->output) ||
            word_find(twin_outputs, order->output->choices[choice]) < 0) {
            continue;
        }
        Preset other = *preset;
        other.values =
            arena_copy(order->planner.arena, preset->values, 1, preset->generator->values_size);
        *output_in(other.values, order->output) = choice;
        Planner planner = order->planner;
        planner.preset = &other;
        Plan *plan = start_plan(&planner);
        Error ignored;
        if (preset->generator->plan(other.values, plan, &ignored) &&
            plan->frame_count == order->own->frame_count) {
            plans[count++] = plan;
        }
    }
    return count;
}

static void offer_twins(Planner planner, Plan *plan)
{
    const Preset *preset = planner.preset;
    for (const Param *key = preset->generator->params; key->name; key++) {
        if (word_equal(key->name, "output") && key->kind == KIND_CHOICE &&
            word_find(twin_outputs, key->choices[*output_in(preset->values, key)]) >= 0) {
            planner.pixels = ARENA_NEW(planner.arena, atomic_llong);
            planner.recolor = NULL;
            TwinOrder order = {planner, key, plan};
            bool has_background = word_find(key->choices, "lit") >= 0;
            twins_defer(plan, plan_twins, arena_copy(planner.arena, &order, 1, sizeof order),
                        has_background);
        }
    }
}

static void set_order(Plan *plan, const void *palette)
{
    plan->order = *(const ColorList *)palette;
}

static bool apply_scale(const Planner *planner, Plan **plan, Error *error)
{
    int own = planner->preset->common.scale;
    int later = max_int(1, planner->later_scale);
    if (own > later && own % later) {
        return FAIL(error, "scale: %d is not a multiple of the %d of the preset around it", own,
                    later);
    }
    return own <= later || filter_scale(*plan, own / later, plan, error);
}

static bool plan_preset(Planner planner, Plan **result, Error *error)
{
    const Preset *preset = planner.preset;
    ColorList palette = {0};
    if (!planner.recolor && !planner.makes_data &&
        !palette_load(planner.arena, preset->common.palette, &palette, error)) {
        return FAIL_IN(error, "palette");
    }
    if (makes_data(preset)) {
        planner.recolor = NULL;
        planner.makes_data = true;
        palette = (ColorList){0};
    }
    if (palette.count) {
        planner.recolor = recolor_new(planner.arena, palette);
    }
    planner.source_plans = ARENA_ARRAY(planner.arena, const Plan *, preset->source_count);
    if (!parallel_try(planner.pool, preset->source_count, plan_source, &planner, error)) {
        return false;
    }
    preset = planner.preset = link_sources(preset, planner.source_plans, planner.arena);
    Plan *plan = start_plan(&planner);
    if (preset->generator->passes_data) {
        plan->facts.normals = planner.source_plans[0]->facts.normals;
    }
    if (!preset->generator->plan(preset->values, plan, error) || !plan_finish(plan, error)) {
        return false;
    }
    offer_twins(planner, plan);
    if (planner.recolor) {
        dither_gradients(plan);
    }
    if (!filters_apply(preset->common.filters, &plan, error)) {
        return false;
    }
    if (palette.count) {
        filter_recolor(plan, planner.recolor);
        filter_change_colors(plan, set_order, &palette);
    }
    if (preset->common.solid) {
        dither_alpha(plan);
    }
    *result = plan;
    return apply_scale(&planner, result, error) &&
           plan_check_pixels(
               atomic_fetch_add(planner.pixels, (*result)->pixels) + (*result)->pixels, error);
}

static int count_file_sources(const Preset *preset)
{
    int count = 0;
    for (int i = 0; i < preset->source_count; i++) {
        const Preset *inner = preset->sources[i]->spec->preset;
        count += inner ? count_file_sources(inner) : 1;
    }
    return count;
}

/* Of the files, and of the frames that are sure to show them again. */
static int64_t least_pixels(const Preset *preset)
{
    int copies = 1 + generator_file_choice(preset->generator, preset->values).shows_all;
    int64_t pixels = 0;
    for (int i = 0; i < preset->source_count; i++) {
        const SourceSpec *spec = preset->sources[i]->spec;
        pixels += spec->preset ? least_pixels(spec->preset) : copies * pictures_pixels(spec->files);
    }
    return pixels;
}

/* A source checks its own files before it decodes any, but knows nothing of the next source's. */
static bool check_all_files(const Preset *preset, Error *error)
{
    return count_file_sources(preset) < 2 || plan_check_pixels(least_pixels(preset), error);
}

bool planner_plan(const Preset *preset, Arena *arena, Pool *pool, PictureCache *cache,
                  Planned *planned, Error *error)
{
    atomic_llong pixels = 0;
    Plan *plan = NULL;
    Notes *notes = notes_new(arena);
    if (!check_all_files(preset, error) ||
        !plan_preset((Planner){arena, pool, cache, notes, &pixels, preset, .recolor = NULL}, &plan,
                     error)) {
        return false;
    }
    *planned = (Planned){plan, pixels - plan->pixels, notes};
    return true;
}

void planner_pass_notes(const Planned *planned, Notes *notes)
{
    for (const char *const *note = notes_sorted(planned->notes); *note; note++) {
        notes_add(notes, *note);
    }
}

int64_t planner_picture_pixels(const Preset *preset)
{
    int64_t pixels = 0;
    for (int i = 0; i < preset->source_count; i++) {
        const SourceSpec *spec = preset->sources[i]->spec;
        pixels +=
            spec->preset ? planner_picture_pixels(spec->preset) : pictures_pixels(spec->files);
    }
    return pixels;
}
