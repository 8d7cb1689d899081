/* Decides whether files may be written or removed, so that nobody's work is lost, and does so. */
#pragma once

#include "job/gate.h"
#include "job/leftovers.h"

typedef struct Writer Writer;

typedef struct {
    const Inputs *inputs; /* never replaced */
    Gate *gate;
    bool force;   /* also replace files that were edited, or are someone else's */
    bool dry_run; /* make every check and write nothing */
    bool goldens; /* a PNG or JSON file may have been recompressed or reformatted */
} WriterOptions;

/* A writer writes each path once, and leaves a file alone if it already says the same. Its
 * functions are safe on any thread. */
Writer *writer_new(Arena *arena, WriterOptions options);

/* What became of files that are no longer wanted. */
typedef struct {
    FileNames removed;
    FileNames edited; /* and therefore kept */
} Removal;

/* Writes all of `files`, which are some or all of a job's, or none, and removes the job's stale
 * files. No link below the batch's output folder is followed. */
bool writer_write_sheet(Writer *writer, const Batch *batch, const Job *job,
                        const Rendered *rendered, OutputFiles files, Removal *removal,
                        Arena *scratch, Error *error);

/* Removes every unedited file of a sheet in `subfolder` of `folder`. */
bool writer_remove_sheet(Writer *writer, const char *folder, const char *subfolder,
                         const char *sheet, Removal *removal, Arena *scratch, Error *error);

/* The files of a sheet that lie in `folder` and are not among `files`. */
Leftovers writer_leftovers(Writer *writer, const char *folder, const char *sheet, OutputFiles files,
                           Arena *scratch);

/* Seals and writes the pictures of a report, in `subfolder` of `folder`. */
bool writer_write_pictures(Writer *writer, const char *folder, const char *subfolder,
                           OutputFiles files, Arena *scratch, Error *error);

/* Seals one file that belongs to no sheet, and writes it to a path that the user gave. `role` is
 * one of base/mark.h, or NULL for a depfile, which cannot hold a mark. */
bool writer_write_path(Writer *writer, const char *path, Bytes bytes, const char *role,
                       Arena *scratch, Error *error);

/* Makes the checks that do not depend on a file's content, for a path that will be touched. */
bool writer_claim(Writer *writer, const char *path, Error *error);
