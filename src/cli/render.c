/* `render`, and `validate`, which is `render` that writes nothing. */
#include "job/render.h"

#include "base/path.h"
#include "base/words.h"
#include "cli/command.h"
#include "job/commit.h"
#include "job/depfile.h"
#include "job/writer.h"

typedef struct {
    const Invocation *invocation;
    const char *folder; /* NULL when there is none to check against */
    Batch *batch;
    Writer *writer;
    Progress progress;
    const char **lines; /* what to print for each job */
} Run;

static const char *describe_sheet(const Run *run, const Job *job, const Rendered *rendered,
                                  Arena *scratch)
{
    const char *folder = path_join(scratch, run->folder, job->folder);
    const Sheet *sheet = rendered->sheet;
    Text line = text_new(scratch);
    if (!invocation_option(run->invocation, OPTION_JSON)) {
        for (int i = 0; i < rendered->files.count; i++) {
            text_printf(&line, "%s\n", path_join(scratch, folder, rendered->files.items[i].name));
        }
        return line.chars;
    }
    text_add(&line, "  {\"name\": ");
    text_add_json(&line, job->name);
    text_add(&line, ", \"preset\": ");
    text_add_json(&line, job->recipe->label);
    text_printf(&line, ", \"generator\": \"%s\", \"frames\": %d, \"pages\": %d, \"files\": [",
                sheet->plan->generator, sheet->plan->frame_count, sheet->page_count);
    for (int i = 0; i < rendered->files.count; i++) {
        text_add(&line, i ? ", " : "");
        text_add_json(&line, path_join(scratch, folder, rendered->files.items[i].name));
    }
    text_add(&line, "]}");
    return line.chars;
}

static bool write_sheet(void *context, int index, const Rendered *rendered, const Workspace *work,
                        Error *error)
{
    Run *run = context;
    const Job *job = &run->batch->jobs[index];
    progress_step(&run->progress);
    if (run->folder && !writer_write(run->writer, run->folder, job->folder, rendered->files,
                                     work->scratch, error)) {
        return false;
    }
    if (run->lines) {
        const char *line = describe_sheet(run, job, rendered, work->scratch);
        run->lines[index] = string_copy(run->batch->arena, line);
    }
    return true;
}

static void print_lines(const Run *run)
{
    bool json = invocation_option(run->invocation, OPTION_JSON) != NULL;
    fputs(json ? "[" : "", stdout);
    for (int i = 0, printed = 0; i < run->batch->job_count; i++) {
        if (run->lines[i]) {
            printf("%s%s", !json ? "" : printed++ ? ",\n" : "\n", run->lines[i]);
        }
    }
    fputs(json ? "\n]\n" : "", stdout);
}

/* The stamp comes last, so that it is newer than everything else. */
static bool write_build_files(const Run *run, Error *error)
{
    Arena *arena = run->batch->arena;
    const char *stamp = invocation_option(run->invocation, OPTION_STAMP);
    const char *depfile = invocation_option(run->invocation, OPTION_DEPFILE);
    const Job *first = &run->batch->jobs[0];
    const char *target = stamp ? stamp
                               : path_join(arena, path_join(arena, run->folder, first->folder),
                                           string_printf(arena, "%s.png", first->name));
    Bytes bytes;
    if ((depfile &&
         !(depfile_text(arena, target, &run->batch->inputs, &bytes, error) &&
           writer_write_path(run->writer, depfile, bytes, DEPFILE_MARK, arena, error))) ||
        (stamp &&
         !(writer_claim(run->writer, stamp, error) && commit_touch(stamp, arena, error)))) {
        return false;
    }
    if ((depfile || stamp) && depfile_is_stale(&run->batch->inputs)) {
        commit_outdate(target);
    }
    return true;
}

static ExitStatus run_batch(const Invocation *invocation, const char *folder, bool dry_run)
{
    Request request;
    Error error;
    if (!invocation_request(invocation, folder, &request, &error)) {
        return report_error(&error);
    }
    Batch *batch = batch_open(&request, invocation->pool);
    bool quiet = invocation_option(invocation, OPTION_QUIET) != NULL;
    Run run = {.invocation = invocation, .folder = folder, .batch = batch};
    run.writer = invocation_writer(invocation, &batch->inputs, dry_run);
    if (!dry_run && (!quiet || invocation_option(invocation, OPTION_JSON))) {
        run.lines = ARENA_ARRAY(batch->arena, const char *, batch->job_count);
    }
    progress_start(&run.progress, batch->job_count, quiet);
    render_batch(batch, write_sheet, &run);
    progress_end(&run.progress);
    if (run.lines) {
        print_lines(&run);
    }
    ExitStatus status = report_jobs(batch);
    if (status == EXIT_DONE && dry_run && !quiet) {
        printf("%d %s valid\n", batch->job_count,
               batch->job_count == 1 ? "sheet is" : "sheets are");
    } else if (status == EXIT_DONE && !dry_run && !write_build_files(&run, &error)) {
        status = report_error(&error);
    }
    batch_free(batch);
    return status;
}

static ExitStatus run_render(const Invocation *invocation)
{
    const char *folder = invocation_option(invocation, OPTION_OUT);
    if (folder && word_ends_with(folder, ".png") && file_status(folder).kind != FILE_FOLDER) {
        Error error;
        error_set(&error, ERROR_INPUT, "-o %s: render writes into a folder; --name names the files",
                  folder);
        return report_error(&error);
    }
    return run_batch(invocation, folder ? folder : "out", false);
}

static ExitStatus run_validate(const Invocation *invocation)
{
    return run_batch(invocation, invocation_option(invocation, OPTION_OUT), true);
}

const Command render_command = {
    .name = "render",
    .operands = "PRESET... [-o DIR]",
    .summary = "Write each preset's PNG, its JSON and its exports.",
    .details =
        "Files go to DIR, which is out by default, and their paths are printed. A bad preset "
        "is reported and writes nothing; the others are still rendered. Files of earlier "
        "runs are never deleted.",
    .options = PRESET_OPTIONS | OPTION_BIT(OPTION_OUT) | OPTION_BIT(OPTION_FORCE) |
               OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_DEPFILE) | OPTION_BIT(OPTION_STAMP),
    .fewest = 1,
    .most = INT_MAX,
    .run = run_render,
};

const Command validate_command = {
    .name = "validate",
    .operands = "PRESET...",
    .summary = "Make every check that render makes, and write nothing.",
    .details = "With -o DIR it also checks that the files there may be replaced.",
    .options = PRESET_OPTIONS | OPTION_BIT(OPTION_OUT) | OPTION_BIT(OPTION_FORCE),
    .fewest = 1,
    .most = INT_MAX,
    .run = run_validate,
};
