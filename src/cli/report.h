/* Messages on standard error, and exit statuses. */
#pragma once

#include <stdatomic.h>
#include <stdio.h>

#include "job/batch.h"

typedef enum {
    EXIT_DONE,
    EXIT_DIFFERENT,
    EXIT_BAD_INPUT,
    EXIT_SYSTEM
} ExitStatus;

/* True on a terminal, unless NO_COLOR is set or the terminal is a dumb one. */
bool report_in_color(FILE *stream);

/* Prints results that hold users' text, with any control character but newline made harmless. */
void report_line(const char *text);

/* A copy with every control character made harmless, for a name that must stay on its line. */
const char *report_tame(Arena *arena, const char *text);

/* `kind` is "note" or "warning". */
void report_notes(const char *kind, Notes *notes);

ExitStatus report_error(const Error *error);

/* Prints the error of each job that failed, in order, and returns the gravest status. */
ExitStatus report_jobs(const Batch *batch);

/* A line that counts sheets, shown on a terminal once a run has lasted long enough to need one. */
typedef struct {
    int total;
    bool wanted;
    atomic_int done;
    atomic_llong next_ms;
    atomic_bool shown;
} Progress;

void progress_start(Progress *progress, int total, bool quiet);
void progress_step(Progress *progress); /* safe on any thread */
void progress_end(Progress *progress);
