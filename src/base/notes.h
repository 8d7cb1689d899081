/* Remarks for the user that are no failure. Only cli/ prints them. */
#pragma once

#include "base/text.h"

typedef struct Notes Notes;

Notes *notes_new(Arena *arena);

/* Safe on any thread. A repeated note is kept once, and NULL `notes` keep nothing. */
void notes_add(Notes *notes, const char *note);

/* Adds "a, b, c and 4 more" and then `rest`, unless there are no paths. */
void notes_add_paths(Notes *notes, const char *const *paths, int count, const char *rest);

/* NULL-terminated, and sorted so that threads do not change the order. */
const char *const *notes_sorted(Notes *notes);
