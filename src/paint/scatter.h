/* Places that look random but neither clump nor leave holes. */
#pragma once

#include "base/random.h"
#include "paint/wrap.h"

/* From 0 up to 1, and spread evenly however many are taken: a low-discrepancy sequence. Each
 * `axis`, from 0 to 3, has a step of its own, so that one thing's traits do not go together. */
double scatter_share(Stream stream, int axis, int index);

/* The same over the unit square: Roberts's R2 sequence. Jitter hides its rows. */
Point scatter_point(Stream stream, int index);

/* A point in each cell of a grid, moved by up to `jitter` cells, in cells from the grid's origin.
 * The grid repeats after `period_x` columns and `period_y` rows, unless those are 0. */
Point scatter_grid_point(Stream stream, int column, int row, double jitter, int period_x,
                         int period_y);
