/* Stills whose names differ only by a trailing number, such as walk_1 and walk_2. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>

/* Set the first four fields. */
typedef struct {
    const char *name;
    const char *path; /* its folder names a sequence of bare numbers */
    int position;     /* among the others */
    bool is_still;
    const char *stem;      /* the name without its number; NULL if it has none */
    const char *animation; /* the name of the sequence that starts here, or NULL */
    int count;             /* of that sequence */
} Numbered;

/* Puts the items in the order of their frames, and marks where each sequence starts. */
void sequences_find(Numbered *items, int count, Arena *arena);

/* The name without its number, or NULL if it has none. It also takes "walk (2)", as file managers
 * number copies. */
const char *sequences_stem(Arena *arena, const char *name);
