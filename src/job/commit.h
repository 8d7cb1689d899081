/* Puts a set of files in place, all of them whole or none. */
#pragma once

#include "base/text.h"
#include "job/gate.h"

typedef struct {
    const char *path;
    Bytes bytes;
    bool exists;
} Target;

/* Makes missing folders. `folder` is locked while the files take their names, so that two runs
 * cannot leave one's picture beside the other's metadata. */
bool commit_files(Gate *gate, const char *folder, const Target *targets, int count, Arena *scratch,
                  Error *error);

/* Makes a file look older than any input, so that a build tool runs again. */
void commit_outdate(const char *path);

/* Creates a file if it is missing and brings its time up to date. Its content is kept. */
bool commit_touch(const char *path, Arena *scratch, Error *error);
