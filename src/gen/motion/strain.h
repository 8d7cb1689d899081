/* Where a sprite can be stretched, squeezed or sheared without spoiling it. */
#pragma once

#include "raster/canvas.h"

/* Of a sprite's columns, or of its rows. */
typedef struct {
    int count;
    double *costs; /* how much is lost by repeating or dropping each */
    double usual;  /* their mean, leaving features out */
} LineCosts;

typedef struct {
    LineCosts columns, rows;
    bool *tied; /* for each row: a feature, like an eye, runs on into the next */
} Strain;

/* `pictures` have one size and palette, and are judged together, so that an animation does not
 * flicker. */
Strain strain_measure(Arena *arena, const Canvas *pictures, int count);
