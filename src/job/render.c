#include "job/render.h"

#include "job/budget.h"
#include "sheet/tilemap.h"

typedef struct {
    Batch *batch;
    RenderHandler *handler;
    void *context;
    int dots; /* in the paths of the jobs whose turn it is */
    /* PNG files are decoded before a sheet's size is known, so each has a budget. They are taken in
     * this order, and so no two jobs wait for each other. */
    Budget pictures, pages;
} Run;

static const char *first_export_needing(const Common *common, unsigned need)
{
    for (int i = 0; i < common->export.count; i++) {
        if (exporters[common->export.items[i]]->needs & need) {
            return exporter_names[common->export.items[i]];
        }
    }
    return NULL;
}

/* A tile set has a grid of its own wherever it lies; other frames need the sheet to be one. */
static bool choose_options(const Common *common, const Plan *plan, SheetOptions *options,
                           Error *error)
{
    *options = common->sheet;
    const char *export = first_export_needing(common, NEEDS_GRID);
    if (!export || plan->tile_set_count || plan->map) {
        return true;
    }
    if (options->layout == SHEET_LAYOUT_PACKED || options->trim == true ||
        options->dedupe == true) {
        return FAIL(error, "sheet: the %s export needs a grid with no trim or dedupe", export);
    }
    options->layout = SHEET_LAYOUT_GRID;
    return true;
}

static bool plan_schemes(const Batch *batch, const Job *job, Export *export, Error *error)
{
    const Plan **plans = NULL;
    for (int count = 0; scheme_names[count];) {
        Preset *preset = NULL;
        Planned planned;
        if (!job_bind(batch, job, scheme_names[count], export->arena, &preset, error) ||
            !planner_plan(preset, export->arena, export->pool, &planned, error)) {
            return false;
        }
        *ARENA_PUSH(export->arena, plans, count) = planned.plan;
    }
    export->scheme_plans = plans;
    return true;
}

static bool build_map_tiles(Export *export, const Common *common, Error *error)
{
    SheetOptions options = common->sheet;
    options.layout = SHEET_LAYOUT_AUTO;
    options.columns = options.trim = options.dedupe = AUTO;
    Sheet *tiles = ARENA_NEW(export->arena, Sheet);
    const char *name = string_printf(export->arena, "%s.tiles", export->sheet->name);
    if (!sheet_build(tiles, name, export->sheet->plan->map->source, options, 0, error)) {
        return false;
    }
    export->map_tiles = tiles;
    Export beside = *export;
    beside.sheet = tiles;
    export_pages(&beside);
    return true;
}

static bool run_exporters(const Export *export, const Common *common, Error *error)
{
    uint64_t done = 0;
    for (int i = 0; i < common->export.count; i++) {
        int position = common->export.items[i];
        if (!(done >> position & 1) && !exporters[position]->write(export, error)) {
            return FAIL_IN(error, "export %s", exporter_names[position]);
        }
        done |= (uint64_t)1 << position;
    }
    return true;
}

static bool render_planned(const Run *run, int index, const Common *common, Planned planned,
                           const Workspace *work, Error *error)
{
    const Job *job = &run->batch->jobs[index];
    Sheet sheet;
    SheetOptions options;
    if (!choose_options(common, planned.plan, &options, error) ||
        !sheet_build(&sheet, job->name, planned.plan, options, planned.source_pixels, error)) {
        return false;
    }
    Rendered rendered = {.sheet = &sheet};
    Export export = {
        .sheet = &sheet, .arena = work->scratch, .pool = work->pool, .files = &rendered.files};
    export_pages(&export);
    bool wants_tiles = planned.plan->map && first_export_needing(common, NEEDS_MAP_TILES);
    return (!wants_tiles || build_map_tiles(&export, common, error)) &&
           (!first_export_needing(common, NEEDS_SCHEMES) ||
            plan_schemes(run->batch, job, &export, error)) &&
           run_exporters(&export, common, error) &&
           run->handler(run->context, index, &rendered, work, error);
}

/* About what the pages will take. */
static int64_t padded_pixels(const Plan *plan, const SheetOptions *options)
{
    int64_t gap = max_int(options->padding, 0) + 2 * options->extrude;
    int64_t pixels = 0;
    for (int i = 0; i < plan->frame_count; i++) {
        pixels += (plan->frames[i].width + gap) * (plan->frames[i].height + gap);
    }
    return options->power_of_two ? 2 * pixels : pixels;
}

static bool render_preset(Run *run, int index, const Preset *preset, const Workspace *work,
                          Error *error)
{
    bool has_rivals = work->pool && run->batch->job_count > 1;
    int64_t pictures = has_rivals ? planner_picture_pixels(preset) : 0;
    int64_t pages = 0;
    budget_take(&run->pictures, pictures);
    Planned planned;
    bool ok = planner_plan(preset, work->scratch, work->pool, &planned, error);
    if (ok) {
        pages = padded_pixels(planned.plan, &preset->common.sheet) + planned.source_pixels;
        budget_take(&run->pages, pages);
        ok = render_planned(run, index, &preset->common, planned, work, error);
    }
    arena_reset(work->scratch);
    budget_return(&run->pages, pages);
    budget_return(&run->pictures, pictures);
    return ok;
}

static int count_dots(const char *text)
{
    const char *dot = strchr(text, '.');
    return dot ? 1 + count_dots(dot + 1) : 0;
}

static int dots_of(const Job *job)
{
    return job->error ? -1 : count_dots(job->folder) + count_dots(job->name);
}

static void render_job(void *context, int index, const Workspace *work)
{
    Run *run = context;
    Job *job = &run->batch->jobs[index];
    Preset *preset = NULL;
    Error error;
    if (dots_of(job) == run->dots &&
        !(job_bind(run->batch, job, NULL, work->scratch, &preset, &error) &&
          render_preset(run, index, preset, work, &error))) {
        job_fail(run->batch, job, &error);
    }
}

/* A file's name is its sheet's, a dot and more, so two sheets such as "a" and "a.swap" can want the
 * same one only if one has more dots. Fewer dots go first, and the same sheet wins on every run. */
void render_batch(Batch *batch, RenderHandler *handler, void *context)
{
    Run run = {batch, handler, context, 0, BUDGET_UNSPENT, BUDGET_UNSPENT};
    int most = 0;
    for (int i = 0; i < batch->job_count; i++) {
        most = max_int(most, dots_of(&batch->jobs[i]));
    }
    for (; run.dots <= most; run.dots++) {
        parallel_for(batch->pool, batch->job_count, render_job, &run);
    }
}
