#include "job/render.h"

#include "job/budget.h"
#include "job/schemes.h"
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

typedef struct Exporting {
    const Batch *batch;
    const Job *job;
    const Preset *preset;
    Export export; /* with the sheet alone */
} Exporting;

/* Positions in exporter_names. */
typedef struct {
    const int *items;
    int count;
} Exports;

static Exports exports_of(const Common *common)
{
    return (Exports){common->export.items, common->export.count};
}

static const char *first_export_needing(Exports exports, unsigned need)
{
    for (int i = 0; i < exports.count; i++) {
        if (exporters[exports.items[i]]->needs & need) {
            return exporter_names[exports.items[i]];
        }
    }
    return NULL;
}

/* A tile set has a grid of its own wherever it lies; other frames need the sheet to be one. */
static bool choose_options(Exports exports, const Plan *plan, SheetOptions *options, Error *error)
{
    options->even_pages = first_export_needing(exports, NEEDS_EVEN_PAGES) != NULL;
    const char *export = first_export_needing(exports, NEEDS_GRID);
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
    return export_pages(&beside, error);
}

/* Seals the files from `first` on. */
static void seal_files(const Exporting *exporting, OutputFiles *files, int first, const char *role)
{
    const Job *job = exporting->job;
    Arena *arena = exporting->export.arena;
    for (int i = first; i < files->count; i++) {
        OutputFile *file = &files->items[i];
        Identity identity = {mark_hash(role), mark_hash(job->name), mark_hash(file->name),
                             job->search};
        bool names_owner = i == FIRST_JSON && strcmp(role, ROLE_PAGE) == 0;
        file->bytes = mark_seal(arena, file->bytes, identity,
                                names_owner ? owner_words(arena, job->owner, job->name) : NULL);
    }
}

static bool add_exports(const Exporting *exporting, Exports exports, bool wants_tiles,
                        OutputFiles *files, Error *error)
{
    Export export = exporting->export;
    export.files = files;
    int first = files->count;
    wants_tiles |= first_export_needing(exports, NEEDS_MAP_TILES) != NULL;
    if ((wants_tiles && export.sheet->plan->map &&
         !build_map_tiles(&export, &exporting->preset->common, error)) ||
        (first_export_needing(exports, NEEDS_SCHEMES) &&
         !schemes_find(exporting->batch, exporting->job, exporting->preset, &export, error))) {
        return false;
    }
    seal_files(exporting, files, first, ROLE_MAP_TILES);
    uint64_t done = 0;
    for (int i = 0; i < exports.count; i++) {
        int position = exports.items[i];
        first = files->count;
        if (!(done >> position & 1) && !exporters[position]->write(&export, error)) {
            return FAIL_IN(error, "export %s", exporter_names[position]);
        }
        seal_files(exporting, files, first, exporter_names[position]);
        done |= (uint64_t)1 << position;
    }
    return true;
}

OutputFiles render_other_export(const Rendered *rendered, uint32_t role)
{
    Exporting unasked = *rendered->exporting;
    unasked.export.notes = NULL;
    const Exporting *exporting = &unasked;
    int position = 0;
    while (exporter_names[position] && mark_hash(exporter_names[position]) != role) {
        position++;
    }
    Exports exports = {&position, exporter_names[position] != NULL};
    for (int i = 0; i < exporting->preset->common.export.count; i++) {
        exports.count &= exporting->preset->common.export.items[i] != position;
    }
    SheetOptions options = rendered->sheet->options;
    OutputFiles files = {0};
    Error ignored;
    bool ok = choose_options(exports, rendered->sheet->plan, &options, &ignored) &&
              add_exports(exporting, exports, role == mark_hash(ROLE_MAP_TILES), &files, &ignored);
    return ok ? files : (OutputFiles){0};
}

static bool render_planned(const Run *run, int index, const Preset *preset, Planned planned,
                           const Workspace *work, Error *error)
{
    const Job *job = &run->batch->jobs[index];
    const Common *common = &preset->common;
    Sheet sheet;
    SheetOptions options = common->sheet;
    if (!choose_options(exports_of(common), planned.plan, &options, error) ||
        !sheet_build(&sheet, job->name, planned.plan, options, planned.source_pixels, error)) {
        return false;
    }
    Rendered rendered = {.sheet = &sheet};
    Exporting exporting = {run->batch,
                           job,
                           preset,
                           {.sheet = &sheet,
                            .arena = work->scratch,
                            .pool = work->pool,
                            .files = &rendered.files,
                            .notes = run->batch->notes}};
    rendered.exporting = &exporting;
    if (!export_pages(&exporting.export, error)) {
        return false;
    }
    seal_files(&exporting, &rendered.files, 0, ROLE_PAGE);
    return add_exports(&exporting, exports_of(common), false, &rendered.files, error) &&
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
    bool ok = planner_plan(preset, work->scratch, work->pool, run->batch->cache, &planned, error);
    if (ok) {
        planner_pass_notes(&planned, run->batch->notes);
        pages = padded_pixels(planned.plan, &preset->common.sheet) + planned.source_pixels;
        budget_take(&run->pages, pages);
        ok = render_planned(run, index, preset, planned, work, error);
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
