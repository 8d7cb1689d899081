/* Finds places for boxes on one page. */
#pragma once

#include "sheet/options.h"

/* Boxes include their extruded edges and one padding, on the right and below. */
typedef struct {
    const SheetOptions *options;
    Rect *boxes; /* sizes in; places, from the page's border, out */
    int count;
    int side;              /* the longest that a page's side may be */
    int preferred_columns; /* 0 for none */
    bool thorough;         /* look for the smallest page, not just for one that fits */
} Arrangement;

typedef struct {
    int width, height;
    int columns, rows, step_x, step_y; /* of a grid */
} PageShape;

/* These return false when the boxes do not fit. */
bool arrange_grid(const Arrangement *arrangement, PageShape *shape);
bool arrange_packed(const Arrangement *arrangement, PageShape *shape, Pool *pool, Arena *scratch);
