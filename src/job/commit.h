/* Puts a set of files in place, all of them whole or none. */
#pragma once

#include "base/file.h"
#include "job/gate.h"

typedef enum {
    ACTION_KEEP,
    ACTION_WRITE,
    ACTION_REMOVE
} FileAction;

typedef struct {
    const char *path;
    Bytes bytes;
    FileStatus seen; /* its file_own_status() when the action was chosen */
    FileAction action;
} Target;

typedef struct {
    const char *folder; /* the targets are in it or below */
    Target *targets;
    int count;
    bool verifies; /* that every target is still as it was seen */
    bool raced;    /* set if one was not; nothing was done then */
} Commit;

/* Makes missing folders, and removes those below `folder` that it empties. `folder` is locked
 * while the files take their names, so that two runs cannot leave one's picture beside the other's
 * metadata. */
bool commit_files(Gate *gate, Commit *commit, Arena *scratch, Error *error);

/* Creates a file if it is missing and brings its time up to date. Its content is kept. */
bool commit_touch(const char *path, Arena *scratch, Error *error);
