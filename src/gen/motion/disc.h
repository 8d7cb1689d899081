/* A circle that fills a square of whole pixels, so that it keeps its shape as it moves. */
#pragma once

#include "raster/canvas.h"

typedef struct {
    int left, top, size;
} Disc;

static inline Disc disc_at(Point middle, int size)
{
    return (Disc){round_int(middle.x - size / 2.0), round_int(middle.y - size / 2.0), size};
}

/* The disc's pixels in row `y`; no width if it has none there. */
static inline Rect disc_row(Disc disc, int y)
{
    if (y < disc.top || y >= disc.top + disc.size) {
        return (Rect){0};
    }
    /* In half pixels. A radius a little short keeps small discs from looking square. */
    int down = 2 * (y - disc.top) + 1 - disc.size;
    int room = disc.size * disc.size - (disc.size > 2 ? disc.size / 2 + 1 : 0) - down * down;
    int inset = (disc.size - (int)sqrt(room)) / 2;
    return (Rect){disc.left + inset, y, disc.size - 2 * inset, 1};
}
