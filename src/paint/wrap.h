/* Pictures that tile: what leaves by one side comes in at the other. */
#pragma once

#include "raster/canvas.h"

typedef enum {
    WRAP_NONE,
    WRAP_X,
    WRAP_Y,
    WRAP_XY /* both bits */
} Wrap;

/* The least of the places, `period` apart, at which something `length` long shows past 0. */
static inline int wrap_first(int at, int length, int period)
{
    return wrap_int(at + length - 1, period) - length + 1;
}

/* `offset` taken the shorter way round, or as it is when `period` is 0. */
static inline double wrap_offset(double offset, double period)
{
    return period > 0 ? offset - period * round_int(offset / period) : offset;
}

/* Whatever repeats along a strip needs a whole number of cycles: that nearest to `wavelength`. */
static inline int wave_cycles(int width, double wavelength)
{
    return max_int(1, round_int(width / wavelength));
}

/* A copy for a pass that looks at neighbours: its pixels may be read up to `margin` outside it.
 * They are clear there, or come from the far side along an axis that wraps. */
Canvas wrap_padded(const Canvas *canvas, int margin, Wrap wrap, Arena *arena);

/* Such a copy together with its margin. */
static inline Canvas wrap_whole(const Canvas *padded, int margin)
{
    Canvas whole = *padded;
    whole.pixels -= (size_t)margin * (padded->stride + (size_t)padded->depth);
    whole.width += 2 * margin;
    whole.height += 2 * margin;
    return whole;
}

/* canvas_blit(), repeated along each axis that wraps. */
void wrap_blit(const Canvas *target, const Canvas *source, int x, int y, Wrap wrap);
