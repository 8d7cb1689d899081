/* Ovals that fill a box of whole pixels. They mirror exactly, and no row or column ends in a lone
 * pixel, because the box's edges lie between pixels and never through their centres. */
#pragma once

#include "raster/canvas.h"

/* Columns from `left` up to but not including `right`. */
typedef struct {
    int left, right;
} Span;

/* The part of row `y` that the oval covers. `y` must lie within `box`. */
static inline Span oval_span(Rect box, int y)
{
    /* Without this trim, in pixels, small ovals come out as boxes. */
    const double trim = 0.15;
    double across = (2 * (y - box.y) + 1 - box.height) / (box.height - 2 * trim);
    double reach = (box.width / 2.0 - trim) * sqrt(1 - across * across);
    int inset = min_int(round_int(box.width / 2.0 - reach), (box.width - 1) / 2);
    return (Span){box.x + inset, box.x + box.width - inset};
}

static inline Span span_within(Span span, int width)
{
    return (Span){clamp_int(span.left, 0, width), clamp_int(span.right, 0, width)};
}
