/* Smooth value noise from 0 to 1. Coordinates are in lattice cells, and the lattice wraps before
 * it is hashed, so the noise repeats after `period` cells. A period of 0 never repeats. */
#pragma once

#include "base/maths.h"
#include "base/random.h"

static inline int noise_cell(int cell, int period)
{
    return period ? wrap_int(cell, period) : cell;
}

/* Each `row` is an unrelated line of noise. */
static inline double noise_line(Stream stream, double x, int row, int period)
{
    int cell = floor_int(x);
    return lerp(random_unit(stream, noise_cell(cell, period), row),
                random_unit(stream, noise_cell(cell + 1, period), row), smoothstep(0, 1, x - cell));
}

static inline double noise_plane(Stream stream, double x, double y, int period_x, int period_y)
{
    int cell = floor_int(y);
    return lerp(noise_line(stream, x, noise_cell(cell, period_y), period_x),
                noise_line(stream, x, noise_cell(cell + 1, period_y), period_x),
                smoothstep(0, 1, y - cell));
}
