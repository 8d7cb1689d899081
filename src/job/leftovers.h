/* The files that earlier runs wrote for a sheet, and that this one does not. */
#pragma once

#include "job/render.h"

/* Reads each folder once, so that many sheets in one cost no more each. Safe on any thread. */
typedef struct Listings Listings;

Listings *listings_new(Arena *arena);

typedef struct {
    const char *name; /* from the sheet's folder */
    const char *path;
    FileStatus status;
    Mark mark;
} Leftover;

typedef struct {
    Leftover *items; /* sorted by name */
    int count;
} Leftovers;

/* Only files that bear the name that they were written under count, and no link is followed. */
Leftovers leftovers_find(Listings *listings, const char *folder, const char *sheet,
                         OutputFiles written, Arena *scratch);

/* Those that are no longer true of the sheet. Another export stays, whole, while it would still be
 * written as it is. */
Leftovers leftovers_stale(Leftovers all, const Rendered *rendered, Arena *scratch);
