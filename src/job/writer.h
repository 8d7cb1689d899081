/* Decides whether files may be written, so that nobody's work is lost, and then writes them. */
#pragma once

#include "base/file.h"
#include "export/exporter.h"
#include "job/gate.h"

typedef struct Writer Writer;

typedef struct {
    const Inputs *inputs; /* never replaced */
    Gate *gate;
    bool force;   /* also replace files that pixloom did not write */
    bool dry_run; /* make every check and write nothing */
} WriterOptions;

/* A writer writes each path once. Its functions are safe on any thread. */
Writer *writer_new(Arena *arena, WriterOptions options);

/* Writes all of `files` or none, in `subfolder` of `folder`. No link below `folder` is followed. */
bool writer_write(Writer *writer, const char *folder, const char *subfolder, OutputFiles files,
                  Arena *scratch, Error *error);

/* Writes one file to a path that the user gave. An old file there is ours if `mark` stands near
 * its start; that is OUTPUT_MARK for any format that can carry it. */
bool writer_write_path(Writer *writer, const char *path, Bytes bytes, const char *mark,
                       Arena *scratch, Error *error);

/* Makes the checks that do not depend on a file's content, for a path that will be touched. */
bool writer_claim(Writer *writer, const char *path, Error *error);
