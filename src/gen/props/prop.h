/* The painters of props. Each fills its canvas and stands on the bottom row, lit from the upper
 * left. They use steps 1 to 5 of grass, wood and stone, and leave step 0 to lines. */
#pragma once

#include "base/random.h"
#include "raster/canvas.h"

/* `place` in the set chooses a shape, so that even a small set has a range of them. */
typedef void PropPainter(const Canvas *canvas, Stream stream, int place, Arena *scratch);

PropPainter paint_tree, paint_pine, paint_bush, paint_rock;

/* Clear outside the canvas. */
static inline Ink prop_ink(const Canvas *canvas, int x, int y)
{
    return canvas_contains(canvas, x, y) ? canvas_row(canvas, y)[x] : INK_CLEAR;
}

/* Steps a pixel along its ramp, if it is set, but never down to the step of lines. */
static inline void prop_shade(const Canvas *canvas, int x, int y, int steps)
{
    Ink ink = prop_ink(canvas, x, y);
    if (ink) {
        canvas_row(canvas, y)[x] = ink_of(ink_ramp(ink), max_int(1, ink_step(ink) + steps));
    }
}

/* A number of a prop's own, by name. */
static inline double prop_trait(Stream stream, const char *name, double low, double high)
{
    return random_real(stream_named(stream.key, name), 0, 0, low, high);
}

static inline bool prop_is_mirrored(Stream stream)
{
    return prop_trait(stream, "way", -1, 1) < 0;
}

/* The pixels of row `y` that lie in an oval which, unlike those of raster/, may lie between pixels.
 */
static inline Rect blob_row(Point at, Point radius, int y)
{
    double down = (y - at.y) / radius.y;
    double half = radius.x * half_chord(1, down);
    int left = ceil_int(at.x - half);
    return (Rect){left, y, floor_int(at.x + half) - left + 1, 1};
}

static inline void fill_blob(const Canvas *canvas, Point at, Point radius, Ink ink)
{
    for (int y = ceil_int(at.y - radius.y); y <= at.y + radius.y; y++) {
        canvas_fill(canvas, blob_row(at, radius, y), ink);
    }
}
