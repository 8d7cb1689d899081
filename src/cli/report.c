#include "cli/report.h"

#include "cli/host.h"

#include <stdlib.h>

enum {
    PROGRESS_DELAY_MS = 300,
    PROGRESS_STEP_MS = 100
};

static bool is_smart_terminal(FILE *stream)
{
    const char *terminal = getenv("TERM");
    return host_is_terminal(stream) && !(terminal && strcmp(terminal, "dumb") == 0);
}

bool report_in_color(FILE *stream)
{
    const char *plain = getenv("NO_COLOR");
    return is_smart_terminal(stream) && !(plain && plain[0]);
}

/* A name in a preset must not be able to drive the terminal. The number of harmless bytes at
 * `text`, which is 0 for a control character or a byte that is no UTF-8. */
static size_t tame_length(const char *text)
{
    size_t length = 0;
    for (uint32_t code = 0;;) {
        int size = utf8_decode(text + length, &code);
        if (!size || code < ' ' || (code >= 0x7f && code < 0xa0)) {
            return length;
        }
        length += (size_t)size;
    }
}

static void print_tamed(const char *text, FILE *stream)
{
    while (*text) {
        size_t length = tame_length(text);
        fprintf(stream, "%.*s%s", (int)length, text,
                !text[length]          ? ""
                : text[length] == '\n' ? "\n"
                                       : "?");
        text += length + (text[length] != '\0');
    }
}

const char *report_tame(Arena *arena, const char *text)
{
    char *copy = string_copy(arena, text);
    for (char *at = copy + tame_length(copy); *at; at += tame_length(at)) {
        *at = '?';
    }
    return copy;
}

/* Both streams may be buffered, and a terminal should show them in order. */
static void begin_message(const char *start)
{
    if (host_is_terminal(stdout)) {
        fflush(stdout);
    }
    fputs(start, stderr);
}

static void end_message(const char *text)
{
    print_tamed(text, stderr);
    fputc('\n', stderr);
    fflush(stderr);
}

void report_notes(const char *kind, Notes *notes)
{
    for (const char *const *note = notes_sorted(notes); *note; note++) {
        begin_message("pixloom: ");
        fprintf(stderr, "%s: ", kind);
        end_message(*note);
    }
}

void report_line(const char *text)
{
    print_tamed(text, stdout);
}

ExitStatus report_error(const Error *error)
{
    begin_message(report_in_color(stderr) ? "\033[1;31mpixloom:\033[m " : "pixloom: ");
    end_message(error->message);
    return error->kind == ERROR_SYSTEM ? EXIT_SYSTEM : EXIT_BAD_INPUT;
}

ExitStatus report_jobs(const Batch *batch)
{
    ExitStatus gravest = EXIT_DONE;
    const Error *previous = NULL;
    for (int i = 0; i < batch->job_count; i++) {
        const Error *error = batch->jobs[i].error;
        /* One bad key fails every combination of a `vary` in the same words. */
        if (error && !(previous && strcmp(previous->message, error->message) == 0)) {
            ExitStatus status = report_error(error);
            gravest = status > gravest ? status : gravest;
            previous = error;
        }
    }
    return gravest;
}

void progress_start(Progress *progress, int total, bool quiet)
{
    *progress = (Progress){total, !quiet && total > 1 && is_smart_terminal(stderr), 0,
                           host_clock_ms() + PROGRESS_DELAY_MS, false};
}

void progress_step(Progress *progress)
{
    int done = ++progress->done;
    long long due = progress->next_ms;
    if (progress->wanted && host_clock_ms() >= due &&
        atomic_compare_exchange_strong(&progress->next_ms, &due,
                                       host_clock_ms() + PROGRESS_STEP_MS)) {
        progress->shown = true;
        fprintf(stderr, "\r%d of %d sheets\033[K", done, progress->total);
        fflush(stderr);
    }
}

void progress_end(Progress *progress)
{
    if (progress->shown) {
        fputs("\r\033[K", stderr);
        fflush(stderr);
    }
}
