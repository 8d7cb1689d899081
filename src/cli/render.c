/* `render`, and `validate`, which is `render` that writes nothing. */
#include "job/render.h"

#include "base/path.h"
#include "base/system.h"
#include "base/words.h"
#include "cli/command.h"
#include "job/commit.h"
#include "job/depfile.h"
#include "job/orphans.h"
#include "job/writer.h"

typedef struct {
    const Invocation *invocation;
    const char *folder; /* NULL when there is none to check against */
    Batch *batch;
    Writer *writer;
    Progress progress;
    Notes *warnings;    /* which --quiet does not hide */
    const char **lines; /* what to print for each job */
    FileNames *outputs; /* of each job, where a stamp is to depend on them */
} RenderCommand;

static void add_paths(Text *line, const char *key, FileNames paths)
{
    text_printf(line, ", \"%s\": [", key);
    for (int i = 0; i < paths.count; i++) {
        text_add(line, i ? ", " : "");
        text_add_json(line, paths.items[i]);
    }
    text_add(line, "]");
}

static const char *describe_sheet(const RenderCommand *run, const Job *job, const Sheet *sheet,
                                  FileNames paths, FileNames removed, Arena *scratch)
{
    Text line = text_new(scratch);
    if (!invocation_option(run->invocation, OPTION_JSON)) {
        for (int i = 0; i < paths.count; i++) {
            text_printf(&line, "%s\n", report_tame(scratch, paths.items[i]));
        }
        return line.chars;
    }
    text_add(&line, "  {\"name\": ");
    text_add_json(&line, job->name);
    text_add(&line, ", \"preset\": ");
    text_add_json(&line, job->label);
    text_printf(&line, ", \"generator\": \"%s\", \"frames\": %d, \"pages\": %d",
                sheet->plan->generator, sheet->plan->frame_count, sheet->page_count);
    add_paths(&line, "files", paths);
    add_paths(&line, "removed", removed);
    text_add(&line, "}");
    return line.chars;
}

static FileNames paths_of(const RenderCommand *run, const Job *job, OutputFiles files, Arena *arena)
{
    const char *folder = path_join(arena, run->folder, job->folder);
    FileNames paths = {ARENA_ARRAY(arena, const char *, files.count), files.count};
    for (int i = 0; i < files.count; i++) {
        paths.items[i] = path_join(arena, folder, files.items[i].name);
    }
    return paths;
}

static void note_removal(const RenderCommand *run, const Removal *removal, const char *reason,
                         Arena *scratch)
{
    notes_add_paths(run->batch->notes, removal->removed.items, removal->removed.count,
                    string_printf(scratch, ": removed, as %s", reason));
    notes_add_paths(run->warnings, removal->edited.items, removal->edited.count,
                    string_printf(scratch, ": edited, and so kept, though %s", reason));
}

static bool write_sheet(void *context, int index, const Rendered *rendered, const Workspace *work,
                        Error *error)
{
    RenderCommand *run = context;
    const Job *job = &run->batch->jobs[index];
    progress_step(&run->progress);
    Removal removal = {0};
    if (run->folder && !writer_write_sheet(run->writer, run->batch, job, rendered, rendered->files,
                                           &removal, work->scratch, error)) {
        return false;
    }
    note_removal(run, &removal, "the sheet has changed", work->scratch);
    if (run->outputs) {
        run->outputs[index] = paths_of(run, job, rendered->files, run->batch->arena);
    }
    if (run->lines) {
        FileNames paths = paths_of(run, job, rendered->files, work->scratch);
        const char *line =
            describe_sheet(run, job, rendered->sheet, paths, removal.removed, work->scratch);
        run->lines[index] = string_copy(run->batch->arena, line);
    }
    return true;
}

static bool prune(const RenderCommand *run, Error *error)
{
    Orphans orphans = orphans_find(run->batch, batch_out_files(run->batch));
    Arena *scratch = arena_new();
    bool ok = true;
    for (int i = 0; ok && i < orphans.count; i++) {
        const Orphan *orphan = &orphans.items[i];
        Removal removal;
        ok = writer_remove_sheet(run->writer, run->folder, orphan->folder, orphan->name, &removal,
                                 scratch, error);
        if (ok) {
            note_removal(run, &removal,
                         string_printf(scratch, "%s %s", orphan->preset,
                                       orphan->is_gone ? "is gone" : "no longer makes the sheet"),
                         scratch);
        }
        arena_reset(scratch);
    }
    arena_free(scratch);
    return ok;
}

static void print_lines(const RenderCommand *run)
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

/* The target is touched last, so that it is newer than everything else. */
static bool write_build_files(const RenderCommand *run, Error *error)
{
    Arena *arena = run->batch->arena;
    const char *stamp = invocation_option(run->invocation, OPTION_STAMP);
    const char *depfile = invocation_option(run->invocation, OPTION_DEPFILE);
    const Job *first = &run->batch->jobs[0];
    const char *target = stamp ? stamp
                               : path_join(arena, path_join(arena, run->folder, first->folder),
                                           string_printf(arena, "%s.png", first->name));
    FileNames outputs = {0};
    for (int i = 0; run->outputs && i < run->batch->job_count; i++) {
        for (int j = 0; j < run->outputs[i].count; j++) {
            *ARENA_PUSH(arena, outputs.items, outputs.count) = run->outputs[i].items[j];
        }
    }
    Bytes bytes;
    if ((depfile && !(depfile_text(arena, target, &run->batch->inputs, outputs, run->warnings,
                                   &bytes, error) &&
                      writer_write_path(run->writer, depfile, bytes, NULL, arena, error))) ||
        (stamp && !writer_claim(run->writer, stamp, error)) ||
        ((depfile || stamp) && !commit_touch(target, arena, error))) {
        return false;
    }
    if ((depfile || stamp) && depfile_is_stale(&run->batch->inputs)) {
        system_outdate(target); /* so that the build tool runs again */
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
    RenderCommand run = {.invocation = invocation,
                         .folder = folder,
                         .batch = batch,
                         .warnings = notes_new(batch->arena)};
    run.writer = invocation_writer(invocation, &batch->inputs, dry_run);
    if (!dry_run && (!quiet || invocation_option(invocation, OPTION_JSON))) {
        run.lines = ARENA_ARRAY(batch->arena, const char *, batch->job_count);
    }
    if (invocation_option(invocation, OPTION_DEPFILE) &&
        invocation_option(invocation, OPTION_STAMP)) {
        run.outputs = ARENA_ARRAY(batch->arena, FileNames, batch->job_count);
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
    } else if (status == EXIT_DONE && !dry_run &&
               ((invocation_option(invocation, OPTION_PRUNE) && !prune(&run, &error)) ||
                !write_build_files(&run, &error))) {
        status = report_error(&error);
    }
    if (!quiet) {
        report_notes("note", batch->notes);
    }
    report_notes("warning", run.warnings);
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
        "For example, `pixloom render art -o game/assets` renders every preset in the folder "
        "art. Without -o, files go to the folder out. Their paths are printed.\n\n"
        "A bad preset is reported and writes nothing, and the others are still rendered. A "
        "file that would not change is left alone. Old files that no longer match their sheet "
        "are removed, unless you edited them. --prune removes nothing if any preset fails.",
    .options = PRESET_OPTIONS | OPTION_BIT(OPTION_OUT) | OPTION_BIT(OPTION_FORCE) |
               OPTION_BIT(OPTION_PRUNE) | OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_DEPFILE) |
               OPTION_BIT(OPTION_STAMP),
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
