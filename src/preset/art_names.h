/* How files of art are named. */
#pragma once

#include "base/arena.h"

/* How the names of the files that are read end. NULL-terminated. */
extern const char *const art_endings[];

/* The name of the art in a file: its path without ".png", ".sheet.json" and the like. It is always
 * a copy. */
const char *art_name(Arena *arena, const char *path);

/* The position of a path's ending in art_endings, which is that of the NULL if it has none. */
int art_ending_of(const char *path);
