#include "base/path.h"
#include "base/words.h"
#include "cli/command.h"
#include "cli/judge.h"
#include "job/orphans.h"

typedef struct {
    const Invocation *invocation;
    Batch *batch;
    Judge judge;
    Writer *writer;
    bool updates;
    Progress progress;
    Verdicts verdicts;  /* one for each job, and then one for each sheet that is gone */
    FoundFiles goldens; /* as they were before any update, and so are the orphans */
    Orphans orphans;
    pthread_mutex_t lock;
    WordSet known; /* paths within the golden folder that a verdict covers */
} CheckCommand;

static const char *add_known(CheckCommand *run, const char *subfolder, const char *name)
{
    Arena *arena = run->batch->arena;
    const char *path = path_join(arena, subfolder, string_copy(arena, name));
    pthread_mutex_lock(&run->lock);
    word_set_add(&run->known, path);
    pthread_mutex_unlock(&run->lock);
    return path;
}

static void find_removed(CheckCommand *run, const char *subfolder, const char *sheet,
                         OutputFiles made, Verdict *verdict, Arena *scratch)
{
    const char *folder = path_join(scratch, run->judge.folder, subfolder);
    Leftovers old = writer_leftovers(run->writer, folder, sheet, made, scratch);
    for (int i = 0; i < old.count; i++) {
        *ARENA_PUSH(run->batch->arena, verdict->findings, verdict->finding_count) =
            (Finding){.kind = FINDING_REMOVED,
                      .file = add_known(run, subfolder, old.items[i].name),
                      .text = "this golden is no longer produced"};
    }
}

static bool all_went(const Removal *removal, Error *error)
{
    return !removal->edited.count ||
           FAIL_AS(error, ERROR_REFUSED,
                   "%s: this golden is no longer produced, but it was edited; move or delete it",
                   removal->edited.items[0]);
}

static bool accept(const CheckCommand *run, const Job *job, const Rendered *rendered,
                   Judgement *judgement, Arena *scratch, Error *error)
{
    FileOwner old;
    OutputFiles *files = &judgement->changed;
    if (!judgement->has_json && orphans_tenure(run->batch, job, scratch, &old) == TENURE_FREE) {
        *ARENA_PUSH(scratch, files->items, files->count) = rendered->files.items[FIRST_JSON];
    }
    Removal removal;
    return (!files->count && !judgement->verdict->finding_count) ||
           (writer_write_sheet(run->writer, run->batch, job, rendered, *files, &removal, scratch,
                               error) &&
            all_went(&removal, error));
}

static bool check_sheet(void *context, int index, const Rendered *rendered, const Workspace *work,
                        Error *error)
{
    CheckCommand *run = context;
    const Job *job = &run->batch->jobs[index];
    progress_step(&run->progress);
    for (int i = 0; i < rendered->files.count; i++) {
        add_known(run, job->folder, rendered->files.items[i].name);
    }
    Judgement judgement = {.verdict = &run->verdicts.items[index]};
    judge_sheet(&run->judge, job->folder, rendered, work, &judgement);
    find_removed(run, job->folder, job->name, rendered->files, judgement.verdict, work->scratch);
    return writer_write_pictures(run->writer, invocation_option(run->invocation, OPTION_REPORT),
                                 job->folder, judgement.pictures, work->scratch, error) &&
           (!run->updates || accept(run, job, rendered, &judgement, work->scratch, error));
}

static void name_verdicts(const CheckCommand *run)
{
    for (int i = 0; i < run->batch->job_count; i++) {
        const Job *job = &run->batch->jobs[i];
        Verdict *verdict = &run->verdicts.items[i];
        verdict->preset = job->label;
        verdict->name =
            job->name ? path_join(run->batch->arena, job->folder, job->name) : job->label;
        verdict->error = job->error ? job->error->message : NULL;
    }
}

/* A renamed preset that fails must not cost the goldens of its old name, so none go then. */
static ExitStatus judge_orphans(CheckCommand *run, ExitStatus status)
{
    Arena *arena = run->batch->arena;
    bool removes = run->updates && status == EXIT_DONE;
    Orphans orphans = run->orphans;
    for (int i = 0; i < orphans.count && (removes || !run->updates); i++) {
        const Orphan *orphan = &orphans.items[i];
        if (!orphan->is_ours) {
            continue;
        }
        Verdict *verdict = ARENA_PUSH(arena, run->verdicts.items, run->verdicts.count);
        *verdict = (Verdict){.preset = orphan->preset,
                             .name = path_join(arena, orphan->folder, orphan->name),
                             .remark = orphan->is_gone ? "the preset is gone"
                                                       : "the preset no longer makes this sheet"};
        find_removed(run, orphan->folder, orphan->name, (OutputFiles){0}, verdict, arena);
        Removal removal;
        Error error;
        if (removes && !(writer_remove_sheet(run->writer, run->judge.folder, orphan->folder,
                                             orphan->name, &removal, arena, &error) &&
                         all_went(&removal, &error))) {
            verdict->error = string_copy(arena, error.message);
            status = report_error(&error);
        }
    }
    return status;
}

static int count_differences(Verdicts verdicts)
{
    int count = 0;
    for (int i = 0; i < verdicts.count; i++) {
        count += !verdicts.items[i].error && verdicts.items[i].finding_count;
    }
    return count;
}

static void print_verdicts(const CheckCommand *run, bool all_rendered)
{
    FoundFiles goldens = run->goldens;
    Arena *arena = run->batch->arena;
    int same = 0;
    for (int i = 0; i < run->verdicts.count; i++) {
        const Verdict *verdict = &run->verdicts.items[i];
        same += !verdict->error && !verdict->finding_count;
        if (!verdict->error && verdict->finding_count) {
            report_line(string_printf(arena, "%s %s (%s)\n%s", run->updates ? "updated" : "FAILED",
                                      verdict->name, verdict->preset,
                                      verdict_text(arena, verdict)));
        }
    }
    if (invocation_option(run->invocation, OPTION_QUIET)) {
        return;
    }
    for (int i = 0; all_rendered && i < goldens.count; i++) {
        if (!word_set_has(&run->known, goldens.items[i].relative)) {
            report_line(
                string_printf(arena, "no preset here produces %s\n", goldens.items[i].path));
        }
    }
    printf("%d passed, %d %s\n", same,
           run->updates ? count_differences(run->verdicts) : run->verdicts.count - same,
           run->updates ? "updated" : "failed");
}

static bool write_reports(const CheckCommand *run, Error *error)
{
    Arena *arena = run->batch->arena;
    const char *report = invocation_option(run->invocation, OPTION_REPORT);
    const char *junit = invocation_option(run->invocation, OPTION_JUNIT);
    /* The goldens were read, so no report may replace one. Those that were updated are claimed
     * already. */
    for (size_t i = 0; (report || junit) && i < run->known.capacity; i++) {
        if (run->known.slots[i]) {
            writer_claim(run->writer, path_join(arena, run->judge.folder, run->known.slots[i]),
                         error);
        }
    }
    return (!report ||
            writer_write_path(run->writer, path_join(arena, report, "index.html"),
                              report_html(arena, run->verdicts), ROLE_REPORT, arena, error)) &&
           (!junit || writer_write_path(run->writer, junit, report_junit(arena, run->verdicts),
                                        ROLE_REPORT, arena, error));
}

static ExitStatus conclude(CheckCommand *run)
{
    Batch *batch = run->batch;
    name_verdicts(run);
    if (!invocation_option(run->invocation, OPTION_QUIET)) {
        report_notes("note", batch->notes);
    }
    ExitStatus status = judge_orphans(run, report_jobs(batch));
    if (invocation_option(run->invocation, OPTION_JSON)) {
        fputs(report_json(batch->arena, run->verdicts, run->updates), stdout);
    } else {
        print_verdicts(run, status == EXIT_DONE);
    }
    Error error;
    if (!write_reports(run, &error)) {
        return report_error(&error);
    }
    bool differs = !run->updates && count_differences(run->verdicts);
    return status == EXIT_DONE && differs ? EXIT_DIFFERENT : status;
}

static ExitStatus run_check(const Invocation *invocation)
{
    const char *golden = invocation_option(invocation, OPTION_GOLDEN);
    Request request;
    Error error;
    if (!(golden || FAIL(&error, "check needs --golden DIR, the folder of accepted output")) ||
        !invocation_request(invocation, golden, &request, &error)) {
        return report_error(&error);
    }
    Batch *batch = batch_open(&request, invocation->pool);
    CheckCommand run = {
        .invocation = invocation,
        .batch = batch,
        .judge = {batch->arena, golden, invocation_option(invocation, OPTION_REPORT) != NULL},
        .writer = invocation_writer(invocation, &batch->inputs, false),
        .updates = invocation_option(invocation, OPTION_UPDATE) != NULL,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .known = {.arena = batch->arena}};
    run.goldens = batch_out_files(batch);
    run.orphans = orphans_find(batch, run.goldens);
    while (run.verdicts.count < batch->job_count) {
        *ARENA_PUSH(batch->arena, run.verdicts.items, run.verdicts.count) = (Verdict){0};
    }
    progress_start(&run.progress, batch->job_count,
                   invocation_option(invocation, OPTION_QUIET) != NULL);
    render_batch(batch, check_sheet, &run);
    progress_end(&run.progress);
    ExitStatus status = conclude(&run);
    batch_free(batch);
    return status;
}

const Command check_command = {
    .name = "check",
    .operands = "PRESET... --golden DIR",
    .summary = "Render in memory and compare with accepted output.",
    .details =
        "Run `pixloom check art --golden golden --update` once to accept the present output. "
        "From then on, the same command without --update exits 1 if anything differs or a "
        "golden is missing.\n\n"
        "DIR holds the same files that render writes. PNG files are compared by their pixels "
        "and JSON files by their values, so a golden that was recompressed or reformatted "
        "still passes. pixloom's version, its mark and line endings are not compared. Other "
        "exports, GIF included, must match byte for byte.\n\n"
        "The check also fails on a golden that is no longer produced. That happens when a "
        "preset loses an export, a page or a value of `vary`, or is deleted from a checked "
        "folder. --update removes such goldens. Any other file in DIR is listed and left "
        "alone, so several checks can share one folder.\n\n"
        "--update replaces a PNG or JSON golden even if another tool rewrote it, as long as it "
        "still has pixloom's mark. For any other edited file it needs --force.\n\n"
        "With --json, it prints a list of {name, preset, status, error, findings}. A status is "
        "passed, failed, updated or error. A finding is {file, kind, text}, and its kind is "
        "changed, new or removed.",
    .options = PRESET_OPTIONS | OPTION_BIT(OPTION_GOLDEN) | OPTION_BIT(OPTION_UPDATE) |
               OPTION_BIT(OPTION_REPORT) | OPTION_BIT(OPTION_JUNIT) | OPTION_BIT(OPTION_FORCE) |
               OPTION_BIT(OPTION_JSON),
    .fewest = 1,
    .most = INT_MAX,
    .run = run_check,
};
