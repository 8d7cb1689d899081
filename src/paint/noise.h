/* Smooth value noise from 0 to 1. Coordinates are in lattice cells, and the lattice wraps before
 * it is hashed, so the noise repeats after `period` cells. A period of 0 never repeats. */
#pragma once

#include "base/random.h"
#include "paint/wrap.h"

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

/* noise_line() at x = `start`, `start + step` and so on, with each cell hashed once. */
void noise_line_fill(Stream stream, double start, double step, int row, int period, int count,
                     double *values);

/* Noise over a picture. Along an axis that wraps, the cells are stretched to a whole number. */
typedef struct {
    Stream stream;
    Point cell;  /* in pixels */
    int octaves; /* further layers, each twice as fine and half as strong */
    Wrap wrap;
} NoiseSpec;

/* A value from 0 to 1 for each pixel, row by row. */
float *noise_field(NoiseSpec spec, int width, int height, Arena *arena);
