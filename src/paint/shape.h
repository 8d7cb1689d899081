/* Shapes whose measures need not be whole. A pixel is covered when its centre is, and pixel (0, 0)
 * has its centre at (0.5, 0.5). For a small round thing that must keep its shape, see oval.h. */
#pragma once

#include "paint/brush.h"
#include "paint/curve.h"

typedef struct {
    Point centre, radius;
} Ellipse;

/* The pixels whose centres lie from `from` up to `to`, as `x` and `width`. */
static inline Rect span_between(double from, double to, int y)
{
    int left = ceil_int(from - 0.5);
    return (Rect){left, y, ceil_int(to - 0.5) - left, 1};
}

void ellipse_draw(const Brush *brush, Ellipse ellipse);

/* A band of light on a round thing: `share` of its size, drawn in toward the light. Painted from
 * the largest down, such bands shade a lobe. `reach` is 1 for a band that touches the edge. */
Ellipse ellipse_lit(Ellipse ellipse, double share, double reach);

/* One pixel thick, with no doubled corners, through the pixels that hold both ends. */
void line_draw(const Brush *brush, Point from, Point to);

/* Any polygon, by the even-odd rule. Two that share an edge share no pixel. */
void polygon_draw(const Brush *brush, const Point *corners, int count);

enum {
    POLYGON_CORNERS_MAX = 256
};

/* A curve whose radius goes from `thick` to `thin`: a bough, a blade or a tongue of flame. */
typedef struct {
    Bezier curve;
    double thick, thin;
} Taper;

/* It stays unbroken where it is thinner than a pixel. Pixels may be covered more than once, so use
 * no brush that shades. */
void taper_draw(const Brush *brush, Taper taper);
