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
    double down = 2 * (y - box.y) + 1 - box.height;
    double reach =
        box.width / (2.0 * box.height) * sqrt((double)box.height * box.height - down * down);
    int inset = min_int((int)((box.width + 1) / 2.0 - reach), (box.width - 1) / 2);
    return (Span){box.x + inset, box.x + box.width - inset};
}
