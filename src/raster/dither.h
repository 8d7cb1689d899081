/* Ordered dither, fixed to the picture so that it does not crawl. It repeats every DITHER_PERIOD
 * pixels; see dither_column() for strips of other widths. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    DITHER_PERIOD = 4,
    DITHER_LEVELS = 16
};

/* The 4 by 4 Bayer matrix: 0 to 15. */
static inline int dither_level(int x, int y)
{
    static const uint8_t bayer[DITHER_PERIOD][DITHER_PERIOD] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    return bayer[(unsigned)y % DITHER_PERIOD][(unsigned)x % DITHER_PERIOD];
}

/* Between 0 and 1, never either. */
static inline double dither_threshold(int x, int y)
{
    return (dither_level(x, y) + 0.5) / DITHER_LEVELS;
}

/* True for the given share of pixels. */
static inline bool dither_covers(int x, int y, double share)
{
    return dither_threshold(x, y) < share;
}

/* The column to dither by in a strip that tiles. A width that is no multiple of the period must
 * break the pattern somewhere; this does so inside the strip and keeps the join clean. */
static inline int dither_column(int x, int width)
{
    return x < width / 2 ? x : x - width;
}
