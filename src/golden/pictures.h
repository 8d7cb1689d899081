/* Compares pictures by their decoded pixels. Only the RGB of clear pixels is ignored. */
#pragma once

#include "base/pool.h"
#include "base/text.h"
#include "raster/canvas.h"

typedef struct {
    Rect expected, actual; /* the two sizes */
    int64_t count;         /* of pixels that differ; where only one picture reaches, those set */
    Rect where;
} Difference;

typedef struct {
    const char *name; /* for errors */
    Bytes bytes;
} PngFile;

bool difference_found(const Difference *difference);

/* As in "3 pixels differ at x 10 to 12, y 5". */
const char *difference_text(Arena *arena, const Difference *difference);

Difference pictures_compare(const Canvas *expected, const Canvas *actual);

/* Decodes the two side by side, a band at a time. `highlight`, unless NULL, becomes their
 * pictures_highlight(). Without it, no pixels are counted if the sizes differ. */
bool pictures_compare_files(const PngFile files[2], const Workspace *work, Difference *difference,
                            Canvas *highlight, Error *error);

/* The actual picture faded, with each pixel that differs in magenta. */
Canvas pictures_highlight(Arena *arena, const Canvas *expected, const Canvas *actual);

typedef struct {
    Rect *items;
    int count;
} ChangedSpots;

/* A box around each cluster of magenta in a pictures_highlight(); none if there are so many, or
 * they are so large, that they need no pointing out. */
ChangedSpots pictures_spots(Arena *arena, const Canvas *highlight);
