/* What particle shapes draw with. A shade counts steps down from the lightest of a ramp. */
#pragma once

#include "raster/canvas.h"

typedef struct {
    const Canvas *canvas; /* NULL to measure: `bounds` then grows around what would be drawn */
    Rect *bounds;
    int x, y; /* where the emitter's origin lies on the canvas */
    bool wraps;
    bool outlines; /* draws only the line around each pixel, in the darkest step */
    Ramp ramp;
} Brush;

/* Rows of equal length with a space between them. A digit is a shade, and a dot is clear. */
typedef const char *Stamp;

enum {
    MIRROR_X = 1,
    MIRROR_Y = 2
};

void brush_dot(const Brush *brush, int x, int y, int shade);

/* Centred on `at`, `darker` shades down, and mirrored by MIRROR_ bits. */
void brush_stamp(const Brush *brush, Point at, Stamp stamp, int darker, int mirror);

/* The first pixel of a run of `size` that is centred on `middle`. */
static inline int brush_start(double middle, int size)
{
    return round_int(middle - size / 2.0);
}

/* Whether pixel (x, y) of a square of side `size` is within the disc that fills it. */
static inline bool disc_covers(int size, int x, int y)
{
    int across = 2 * x + 1 - size;
    int down = 2 * y + 1 - size;
    return across * across + down * down <= size * size - (size > 2 ? size / 2 + 1 : 0);
}

/* With its top left corner at (x, y). */
void brush_picture(const Brush *brush, const Canvas *picture, int x, int y);
