/* Which preset a sheet came from. A sheet's first JSON file says so after its mark. */
#pragma once

#include "base/file.h"
#include "base/mark.h"

typedef struct {
    const char *generator; /* NULL when the owner is not known */
    const char *preset;    /* an owner_label(); NULL for a built-in or standard input */
    const char *builtin;
    bool by_options; /* --name or --vary chose the sheets, so the preset alone does not list them */
} FileOwner;

/* The folders that a label is made from. */
typedef struct {
    const char *working, *out; /* absolute */
    const char *top;           /* the one that holds both, if the command line climbs to it */
} Places;

/* `out_folder` may be NULL. */
Places places_find(Arena *arena, const char *out_folder);

/* A preset's path from the top of its project, as far as the command line shows where that is. It
 * is the same in any clone and for any output folder. A preset that shares no folder with the run
 * is named from the folder above `subfolder`, after OWNER_ELSEWHERE. */
const char *owner_label(Arena *arena, Places places, const char *path, const char *subfolder);

#define OWNER_ELSEWHERE "..."

/* The absolute path of the file that a label names, or NULL. It is sought from the output folder
 * and each above it, and then likewise from the working folder. */
const char *owner_locate(Arena *arena, Places places, const char *label);

/* The words for mark_seal(). */
const char *owner_words(Arena *arena, FileOwner owner, const char *sheet);

/* Of the sheet whose first JSON file is at `path`. */
FileOwner owner_read(Arena *arena, const char *path);
