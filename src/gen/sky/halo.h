/* The glow round a sun or a moon. Its rings are the sky's own bands, and melt into the level ones
 * where those are as light. */
#pragma once

#include "raster/canvas.h"

typedef struct {
    Point centre;
    double radius;  /* of the disc, in pixels */
    double reach;   /* past the disc */
    double level;   /* among the bands, at the disc's edge: band n starts at n - 0.5 */
    double lowness; /* from 0 to 1: a low body's glow spreads along the horizon */
    double dither;  /* the share of each ring that is blended */
    bool lined;     /* it blends with level lines, not a check */
    Ink first_band;
    int width; /* of the sky, round which it wraps */
} HaloSpec;

/* Between its radii, it lightens every other pixel or row. */
typedef struct {
    double inner, outer;
} Ring;

typedef struct {
    HaloSpec spec;
    Ring rings[RAMP_STEPS_MAX]; /* by band */
    int ring_count;
    const uint8_t *odd_columns; /* 1 in every other column of its check, else 0 */
} Halo;

Halo halo_new(Arena *arena, HaloSpec spec);

/* Lightens row `y` of a sky, which holds only the band `darkest` and the next. A zeroed halo does
 * nothing. */
void halo_draw_row(const Halo *halo, Ink *row, int y, int darkest);
