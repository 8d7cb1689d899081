/* Reading files and folders, and remembering which ones were read. */
#pragma once

#include "base/file_status.h"
#include "base/text.h"

typedef struct {
    const char *path;
    FileStatus status;
} Input;

/* Every file read and every folder searched, for depfiles, watching and refusing to replace an
 * input. A file that was wanted but missing is listed too. Start with `{.arena = arena}`. */
typedef struct {
    Arena *arena;
    Input *items;
    int count;
} Inputs;

typedef struct {
    const char *path;
    const char *relative; /* to the folder that was searched */
} FoundFile;

typedef struct {
    FoundFile *items;
    int count;
} FoundFiles;

typedef struct {
    const char **items;
    int count;
} FileNames;

typedef struct {
    const char *suffix;     /* ".png"; matched in any letter case */
    const char *hidden;     /* names that start with one of these characters are skipped */
    FileStatus skip_folder; /* the output folder */
    Inputs *inputs;         /* gains the folders searched and the files found; may be NULL */
} FileSearch;

/* Follows links. */
FileStatus file_status(const char *path);

/* Of a link itself. */
FileStatus file_own_status(const char *path);

bool file_is_same(FileStatus a, FileStatus b);

/* Whether a file is as it was: still missing, or neither replaced nor saved. */
bool file_is_unchanged(FileStatus then, FileStatus now);

/* The names in a folder, in no order; none if it cannot be read. */
FileNames file_list(Arena *arena, const char *folder);

/* Records `path`, which it does not copy, and returns its status. */
FileStatus inputs_add(Inputs *inputs, const char *path);
void inputs_record(Inputs *inputs, const char *path, FileStatus status);

/* The bytes are followed by a NUL. A NULL path means standard input. */
bool file_read(Arena *arena, const char *path, size_t limit, Bytes *bytes, Error *error);

/* Up to `size` bytes from a file's start, in `buffer`; none if it cannot be read. */
Bytes file_peek(const char *path, uint8_t *buffer, size_t size);

/* Drops a UTF-8 byte-order mark, and refuses what is not 8-bit text. */
bool file_as_text(Bytes bytes, const char **text, Error *error);

/* Finds files in a folder and all below it, or those that match a glob pattern, in natural
 * order. Only `pattern` can hold wildcards; `folder`, which it starts from, is literal. */
bool file_search(Arena *arena, const char *folder, FileSearch search, FoundFiles *found,
                 Error *error);
bool file_glob(Arena *arena, const char *folder, const char *pattern, FileSearch search,
               FoundFiles *found, Error *error);
