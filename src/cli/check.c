#include "base/path.h"
#include "base/version.h"
#include "base/words.h"
#include "cli/command.h"
#include "cli/judge.h"

typedef struct {
    const Invocation *invocation;
    Batch *batch;
    Judge judge;
    Writer *writer;
    Progress progress;
    Verdict *verdicts;
    pthread_mutex_t lock;
    WordSet produced; /* paths within the golden folder */
} Run;

static bool check_sheet(void *context, int index, const Rendered *rendered, const Workspace *work,
                        Error *error)
{
    Run *run = context;
    const Job *job = &run->batch->jobs[index];
    Arena *arena = run->batch->arena;
    progress_step(&run->progress);
    for (int i = 0; i < rendered->files.count; i++) {
        const char *path = string_copy(
            arena, path_join(work->scratch, job->folder, rendered->files.items[i].name));
        pthread_mutex_lock(&run->lock);
        word_set_add(&run->produced, path);
        pthread_mutex_unlock(&run->lock);
    }
    Judgement judgement = {.verdict = &run->verdicts[index]};
    const char *report = invocation_option(run->invocation, OPTION_REPORT);
    judge_sheet(&run->judge, job->folder, rendered, work, &judgement);
    return (!judgement.pictures.count || writer_write(run->writer, report, job->folder,
                                                      judgement.pictures, work->scratch, error)) &&
           (!invocation_option(run->invocation, OPTION_UPDATE) || !judgement.changed.count ||
            writer_write(run->writer, run->judge.folder, job->folder, judgement.changed,
                         work->scratch, error));
}

static void name_verdicts(const Run *run)
{
    for (int i = 0; i < run->batch->job_count; i++) {
        const Job *job = &run->batch->jobs[i];
        Verdict *verdict = &run->verdicts[i];
        verdict->preset = job->recipe ? job->recipe->label : "pixloom";
        verdict->name =
            job->name ? path_join(run->batch->arena, job->folder, job->name) : verdict->preset;
        verdict->error = job->error ? job->error->message : NULL;
    }
}

static void list_strays(const Run *run)
{
    FoundFiles found;
    Error ignored; /* a missing folder has failed every sheet already */
    if (!file_search(run->batch->arena, run->judge.folder,
                     (FileSearch){.suffix = "", .hidden = "."}, &found, &ignored)) {
        return;
    }
    for (int i = 0; i < found.count; i++) {
        if (!word_set_has(&run->produced, found.items[i].relative)) {
            report_line(string_printf(run->batch->arena, "no preset here produces %s\n",
                                      found.items[i].path));
        }
    }
}

/* Returns how many sheets differ. */
static int print_verdicts(const Run *run, bool all_rendered)
{
    Arena *arena = run->batch->arena;
    bool updating = invocation_option(run->invocation, OPTION_UPDATE) != NULL;
    int same = 0;
    int different = 0;
    for (const Verdict *verdict = run->verdicts; verdict < run->verdicts + run->batch->job_count;
         verdict++) {
        same += !verdict->error && !verdict->finding_count;
        if (!verdict->error && verdict->finding_count) {
            different++;
            report_line(string_printf(arena, "%s %s (%s)\n%s", updating ? "updated" : "FAILED",
                                      verdict->name, verdict->preset,
                                      verdict_text(arena, verdict)));
        }
    }
    if (!invocation_option(run->invocation, OPTION_QUIET)) {
        if (all_rendered) {
            list_strays(run);
        }
        printf("%d passed, %d %s\n", same, updating ? different : run->batch->job_count - same,
               updating ? "updated" : "failed");
    }
    return different;
}

static bool write_reports(const Run *run, Error *error)
{
    Arena *arena = run->batch->arena;
    int count = run->batch->job_count;
    const char *report = invocation_option(run->invocation, OPTION_REPORT);
    const char *junit = invocation_option(run->invocation, OPTION_JUNIT);
    /* The goldens were read, so no report may replace one. Those that were updated are claimed
     * already. */
    for (size_t i = 0; (report || junit) && i < run->produced.capacity; i++) {
        if (run->produced.slots[i]) {
            writer_claim(run->writer, path_join(arena, run->judge.folder, run->produced.slots[i]),
                         error);
        }
    }

    return (!report || writer_write_path(run->writer, path_join(arena, report, REPORT_PAGE),
                                         report_html(arena, run->verdicts, count), OUTPUT_MARK,
                                         arena, error)) &&
           (!junit ||
            writer_write_path(run->writer, junit, report_junit(arena, run->verdicts, count),
                              OUTPUT_MARK, arena, error));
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
    Run run = {
        .invocation = invocation,
        .batch = batch,
        .judge = {batch->arena, golden, invocation_option(invocation, OPTION_REPORT) != NULL},
        .writer = invocation_writer(invocation, &batch->inputs, false),
        .verdicts = ARENA_ARRAY(batch->arena, Verdict, batch->job_count),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .produced = {.arena = batch->arena}};
    progress_start(&run.progress, batch->job_count,
                   invocation_option(invocation, OPTION_QUIET) != NULL);
    render_batch(batch, check_sheet, &run);
    progress_end(&run.progress);
    name_verdicts(&run);
    ExitStatus status = report_jobs(batch);
    int different = print_verdicts(&run, status == EXIT_DONE);
    if (!write_reports(&run, &error)) {
        status = report_error(&error);
    } else if (status == EXIT_DONE && different && !invocation_option(invocation, OPTION_UPDATE)) {
        status = EXIT_DIFFERENT;
    }
    batch_free(batch);
    return status;
}

const Command check_command = {
    .name = "check",
    .operands = "PRESET... --golden DIR",
    .summary = "Render in memory and compare with accepted output.",
    .details =
        "DIR holds the same files that render writes. PNG files are compared by their decoded "
        "pixels and JSON by its values, so a golden that was recompressed or reformatted still "
        "passes, and so does one that differs only in pixloom's version or in its line "
        "endings. Other exports, GIF included, must match byte for byte. A difference or a "
        "missing golden exits 1. Goldens that no preset produces are listed, and never "
        "deleted.\n\nA tool that recompresses a PNG may strip pixloom's mark from it; "
        "--update then needs --force to replace that file.",
    .options = PRESET_OPTIONS | OPTION_BIT(OPTION_GOLDEN) | OPTION_BIT(OPTION_UPDATE) |
               OPTION_BIT(OPTION_REPORT) | OPTION_BIT(OPTION_JUNIT) | OPTION_BIT(OPTION_FORCE),
    .fewest = 1,
    .most = INT_MAX,
    .run = run_check,
};
