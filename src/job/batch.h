/* The sheets that one command line asks for. */
#pragma once

#include "export/exporter.h"
#include "job/planner.h"
#include "preset/recipe.h"

typedef struct {
    LIST_OF(const char *) presets; /* files, folders, built-in names, or "-" */
    Edits edits;
    Bytes standard_input;   /* the text that "-" stands for */
    const char *out_folder; /* which searches skip; may be NULL */
} Request;

/* One sheet. */
typedef struct {
    const Recipe *recipe;
    int combination;
    const char *folder; /* below the output folder; "" or as in "sea/deep" */
    const char *name;   /* NULL if it could not be bound */
    Preset *preset;     /* kept only in a short batch */
    const Error *error; /* NULL while all is well */
} Job;

typedef struct {
    Arena *arena;
    Pool *pool;
    Job *jobs; /* in the order given */
    int job_count;
    Inputs inputs; /* each once, sorted by path */
    const char *out_folder;
} Batch;

/* Reads and checks every preset, so that all inputs and names are known before anything is
 * written. A bad preset becomes a job with an error. */
Batch *batch_open(const Request *request, Pool *pool);
void batch_free(Batch *batch);

/* `scheme`, unless NULL, replaces the preset's. */
bool job_bind(const Batch *batch, const Job *job, const char *scheme, Arena *arena, Preset **preset,
              Error *error);

/* Records a failure, with the preset's name in front of the message. Safe on any thread. */
void job_fail(const Batch *batch, Job *job, Error *error);
