/* The sheets that one command line asks for. */
#pragma once

#include "base/notes.h"
#include "base/words.h"
#include "export/exporter.h"
#include "job/owner.h"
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
    const char *label;    /* its preset, as the user named it */
    const Recipe *recipe; /* NULL if the preset could not be read */
    int combination;
    const char *folder; /* below the output folder; "" or as in "sea/deep" */
    const char *name;   /* NULL if it could not be bound */
    Preset *preset;     /* kept only for the first few */
    Arena *arena;       /* holds that preset */
    const Error *error; /* NULL while all is well */
    FileOwner owner;
    uint32_t search; /* see Identity */
    bool was_found;  /* in a folder of presets */
} Job;

typedef struct {
    Arena *arena;
    Pool *pool;
    PictureCache *cache;
    Job *jobs; /* in the order given */
    int job_count;
    Inputs inputs; /* each once, sorted by path */
    const char *out_folder;
    Places places;
    Notes *notes;
    FileNames searched; /* the folders of presets, named as an FileOwner's preset is */
    WordSet presets;    /* those of the jobs' owners */
    WordSet complete;   /* see batch_has_every_sheet() */
} Batch;

/* Reads and checks every preset, so that all inputs and names are known before anything is
 * written. A bad preset becomes a job with an error. */
Batch *batch_open(const Request *request, Pool *pool);
void batch_free(Batch *batch);

/* Whether the batch has, for `folder`, all the sheets that a preset makes when no option changes
 * which those are. `preset` is as in an FileOwner. */
bool batch_has_every_sheet(const Batch *batch, const char *preset, const char *folder,
                           Arena *scratch);

/* Every file in the output folder and below it, but for hidden ones. */
FoundFiles batch_out_files(const Batch *batch);

/* `scheme`, unless NULL, replaces the preset's. */
bool job_bind(const Batch *batch, const Job *job, const char *scheme, Arena *arena, Preset **preset,
              Error *error);

/* Records a failure, with the preset's name in front of the message. Safe on any thread. */
void job_fail(const Batch *batch, Job *job, Error *error);

/* Whether a file that a search found is a preset, and no other kind of JSON. */
bool batch_is_preset_file(const char *path);
