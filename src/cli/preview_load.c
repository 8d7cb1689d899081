#include "cli/preview_load.h"

#include "base/path.h"

enum {
    SHEETS_MAX = 256,
    UNROLLED_CELS_MAX = 16,
    GRID_COLUMNS_MAX = 12,
};

/* "seed=3 scheme=night" tells the sheets of one preset apart, and a name those of several. */
static const char *label_of(const Batch *batch, const Job *job)
{
    const Recipe *recipe = job->recipe;
    if (!recipe->axis_count || batch->job_count > recipe->combination_count) {
        return path_join(batch->arena, job->folder, job->name);
    }
    Text label = text_new(batch->arena);
    for (int axis = 0; axis < recipe->axis_count; axis++) {
        text_printf(&label, "%s%s=%s", axis ? " " : "", recipe->axes[axis].key,
                    recipe_axis_word(batch->arena, recipe, job->combination, axis));
    }
    return label.chars;
}

/* When one preset varies in several keys, the last of them runs along each row. */
static int grid_columns(const Batch *batch, int shown)
{
    const Recipe *recipe = batch->jobs[0].recipe;
    if (!recipe || recipe->axis_count < 2 || shown != recipe->combination_count) {
        return 0;
    }
    int columns = recipe->axes[recipe->axis_count - 1].values->count;
    return columns <= GRID_COLUMNS_MAX && shown / columns <= GRID_COLUMNS_MAX ? columns : 0;
}

/* Returns the pixels that it cost. One plan exists at a time. */
static int64_t add_stage(Preview *preview, Job *job, StageOptions options)
{
    Batch *batch = preview->batch;
    Arena *scratch = arena_new();
    Stage *stage = &preview->stages.items[preview->stages.count];
    Preset *preset = NULL;
    Planned planned = {0};
    Error error;
    if (job_bind(batch, job, NULL, scratch, &preset, &error) &&
        planner_plan(preset, scratch, batch->pool, batch->cache, &planned, &error) &&
        stage_plan(stage, planned.plan, options, batch->arena, &error)) {
        planner_pass_notes(&planned, batch->notes);
        stage->label = label_of(batch, job);
        preview->stages.count++;
    } else {
        job_fail(batch, job, &error);
    }
    arena_free(scratch);
    return planned.source_pixels + stage->pixels_drawn;
}

static void add_remark(Text *note, bool applies, const char *remark)
{
    if (applies) {
        text_printf(note, "%s%s", note->length ? "; " : "", remark);
    }
}

static const char *note_of(const Preview *preview, int tried, bool watches)
{
    bool cropped = false, thinned = false;
    for (int i = 0; i < preview->stages.count; i++) {
        cropped |= preview->stages.items[i].cropped;
        thinned |= preview->stages.items[i].thinned;
    }
    Text note = text_new(preview->batch->arena);
    if (tried < preview->batch->job_count) {
        text_printf(&note, "only the first %d of %d sheets are shown", tried,
                    preview->batch->job_count);
    }
    add_remark(&note, cropped, "large frames are cropped");
    add_remark(&note, thinned, "some frames are left out");
    add_remark(&note, watches && !preview->batch->inputs.count, "there is no file to watch");
    return note.chars;
}

Preview preview_load(const PreviewOrder *order, PreviewMotion motion)
{
    Batch *batch = batch_open(&order->request, order->invocation->pool);
    StageOptions options = {.sheets = min_int(batch->job_count, SHEETS_MAX)};
    if (motion != PREVIEW_MOVING) {
        options.cels = motion == PREVIEW_STILL || options.sheets > 1 ? 1 : UNROLLED_CELS_MAX;
    }
    Preview preview = {.batch = batch,
                       .stages = {ARENA_ARRAY(batch->arena, Stage, options.sheets), 0, 0},
                       .title = order->request.presets.items[0]};
    int tried = 0;
    for (int64_t pixels = 0; tried < options.sheets && pixels < SHEET_PIXELS_MAX; tried++) {
        if (!batch->jobs[tried].error) {
            pixels += add_stage(&preview, &batch->jobs[tried], options);
        }
    }
    preview.stages.columns = grid_columns(batch, preview.stages.count);
    preview.note = note_of(&preview, tried, order->watches);
    if (batch->job_count == 1 && batch->jobs[0].name) {
        preview.title = batch->jobs[0].name;
    } else if (order->request.presets.count > 1) {
        preview.title = string_printf(batch->arena, "%d sheets", batch->job_count);
    } else {
        preview.title = path_name(path_tidy(batch->arena, preview.title));
    }
    return preview;
}

void preview_free(Preview *preview)
{
    if (preview->batch) {
        batch_free(preview->batch);
    }
    *preview = (Preview){0};
}

ExitStatus preview_report(const PreviewOrder *order, const Preview *preview)
{
    if (preview->note[0]) {
        notes_add(preview->batch->notes, preview->note);
    }
    if (!invocation_option(order->invocation, OPTION_QUIET)) {
        report_notes("note", preview->batch->notes);
    }
    return report_jobs(preview->batch);
}

const char *preview_problem(const Preview *preview)
{
    for (int i = 0; i < preview->batch->job_count; i++) {
        if (preview->batch->jobs[i].error) {
            return preview->batch->jobs[i].error->message;
        }
    }
    return "";
}
