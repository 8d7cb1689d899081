/* Holds the owners of the sheets in an output folder against the presets of a batch. */
#pragma once

#include "job/batch.h"

typedef enum {
    TENURE_OWN,   /* the job's preset wrote the sheet */
    TENURE_FREE,  /* there is none, or its preset has moved, is gone or no longer makes it */
    TENURE_OTHER, /* another preset wrote it */
} Tenure;

/* Of the sheet that has the job's name in the output folder. `*owner` says whose it is. */
Tenure orphans_tenure(const Batch *batch, const Job *job, Arena *scratch, FileOwner *owner);

/* A sheet in the output folder that no job makes. */
typedef struct {
    const char *folder, *name; /* as in a Job */
    const char *preset;
    bool is_gone; /* its preset is; otherwise that no longer makes it */
    bool is_ours; /* its preset is in the batch, or was in a folder that the batch searched */
} Orphan;

typedef struct {
    Orphan *items;
    int count;
} Orphans;

/* `files` is every file of the output folder. */
Orphans orphans_find(const Batch *batch, FoundFiles files);
