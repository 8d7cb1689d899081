#include "job/schemes.h"

/* The scheme that changes most, in which a sheet with sources or filters is drawn as a trial. */
#define TRIAL_SCHEME "night"

typedef struct {
    const Batch *batch;
    const Job *job;
    Pool *pool;
} Replanning;

/* Those of a preset and of all its sources. */
typedef struct {
    Scheme *items;
    int count;
} SchemeList;

static bool plan_scheme(const void *context, int scheme, Arena *arena, const Plan **plan,
                        Error *error)
{
    const Replanning *replanning = context;
    Preset *preset = NULL;
    Planned planned = {0};
    bool ok =
        job_bind(replanning->batch, replanning->job, scheme_names[scheme], arena, &preset, error) &&
        planner_plan(preset, arena, replanning->pool, replanning->batch->cache, &planned, error);
    *plan = planned.plan;
    return ok;
}

static void list_schemes(const Preset *preset, Arena *arena, SchemeList *list)
{
    preset_scheme(preset, ARENA_PUSH(arena, list->items, list->count));
    for (int i = 0; i < preset->source_count; i++) {
        if (preset->sources[i]->spec->preset) {
            list_schemes(preset->sources[i]->spec->preset, arena, list);
        }
    }
}

/* The colour that a slot takes when the `own` schemes become the `others`. False unless it is an
 * ink, at most faded, and every preset that it may have come from gives it one colour, as opaque as
 * before. */
static bool change_slot(Palette *palette, int slot, SchemeList own, SchemeList others)
{
    const char *name = palette_ramp_name(palette, slot);
    Color before = palette->colors[slot];
    bool is_found = false;
    for (int i = 0; name && i < own.count; i++) {
        int ramp = word_find(own.items[i].names, name);
        Ink ink = ramp < 0 ? INK_CLEAR : ink_of((Ramp)ramp, ink_step(palette->inks[slot]));
        Color old = own.items[i].inks[ink], other = others.items[i].inks[ink];
        bool as_opaque = old.a == other.a;
        old.a = other.a = before.a;
        if (ink && color_equal(old, before)) {
            if (!as_opaque || (is_found && !color_equal(other, palette->colors[slot]))) {
                return false;
            }
            palette->colors[slot] = other;
            is_found = true;
        }
    }
    return is_found;
}

/* Leaves `*palettes` NULL if a scheme does more than give the plan's slots other colours. */
static bool find_palettes(const Replanning *replanning, const Preset *preset, const Export *export,
                          Palette **palettes, Error *error)
{
    const Plan *plan = export->sheet->plan;
    SchemeList own = {0};
    list_schemes(preset, export->arena, &own);
    bool ok = true, only_inks = plan->kind == PIXELS_INDEXED && !plan->scheme->unmapped;
    for (int count = 0; ok && only_inks && scheme_names[count];) {
        Arena *scratch = arena_new();
        Preset *other = NULL;
        SchemeList others = {0};
        ok = job_bind(replanning->batch, replanning->job, scheme_names[count], scratch, &other,
                      error);
        if (ok) {
            list_schemes(other, scratch, &others);
        }
        Palette *palette = ARENA_PUSH(export->arena, *palettes, count);
        *palette = plan->palette;
        only_inks = others.count == own.count;
        for (int slot = 1; only_inks && slot < INK_COUNT; slot++) {
            only_inks = !palette->used[slot] || change_slot(palette, slot, own, others);
        }
        arena_free(scratch);
    }
    *palettes = only_inks ? *palettes : NULL;
    return ok;
}

typedef struct {
    const Sheet *sheet;
    const Plan *plan;
} SchemeTrial;

static bool try_frame(void *context, int frame, const Workspace *work, Error *error)
{
    const SchemeTrial *trial = context;
    Canvas stored = sheet_frame(trial->sheet, frame, work->scratch);
    Canvas drawn = plan_render(trial->plan, frame, work);
    return canvas_equal(&stored, &drawn) || FAIL(error, "the scheme moves a pixel");
}

/* A generator alone draws its own inks alike in every scheme. One that uses sources, or a filter,
 * may judge their colours or light them by the scheme. */
static bool needs_trial(const Preset *preset, const Palette *palette)
{
    bool needs = preset->source_count || preset->common.filters.count;
    for (int slot = 1; slot < INK_COUNT; slot++) {
        needs |= palette->used[slot] && palette->inks[slot] != slot;
    }
    return needs;
}

static bool passes_trial(const Replanning *replanning, const Sheet *sheet, const Palette *palettes)
{
    int scheme = word_find(scheme_names, TRIAL_SCHEME);
    Arena *scratch = arena_new();
    SchemeTrial trial = {sheet, NULL};
    Error ignored; /* drawing every scheme will report it */
    bool passes =
        plan_scheme(replanning, scheme, scratch, &trial.plan, &ignored) &&
        trial.plan->frame_count == sheet->plan->frame_count &&
        memcmp(trial.plan->palette.colors, palettes[scheme].colors, sizeof palettes->colors) == 0 &&
        parallel_try(replanning->pool, trial.plan->frame_count, try_frame, &trial, &ignored);
    arena_free(scratch);
    return passes;
}

bool schemes_find(const Batch *batch, const Job *job, const Preset *preset, Export *export,
                  Error *error)
{
    Replanning *replanning = ARENA_NEW(export->arena, Replanning);
    *replanning = (Replanning){batch, job, export->pool};
    Palette *palettes = NULL;
    if (!find_palettes(replanning, preset, export, &palettes, error)) {
        return false;
    }
    bool is_exact = palettes && (!needs_trial(preset, &export->sheet->plan->palette) ||
                                 passes_trial(replanning, export->sheet, palettes));
    export->schemes = (SchemeVariants){is_exact ? palettes : NULL, plan_scheme, replanning};
    return true;
}
