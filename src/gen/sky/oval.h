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
    /* A little extra girth, in pixels, keeps larger discs from looking eight-sided. */
    double girth = min_real(min_int(box.width, box.height) / 60.0, 0.4);
    double width = box.width + girth;
    double height = box.height + girth;
    double down = 2 * (y - box.y) + 1 - box.height;
    double reach = width / (2 * height) * sqrt(height * height - down * down);
    int inset = min_int((int)((box.width + 1) / 2.0 - reach), (box.width - 1) / 2);
    return (Span){box.x + inset, box.x + box.width - inset};
}
