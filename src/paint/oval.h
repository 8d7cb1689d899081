/* Ovals that fill a box of whole pixels. They mirror exactly, and no row or column ends in a lone
 * pixel, because the box's edges lie between pixels and never through their centres. */
#pragma once

#include "paint/brush.h"

/* The pixels of row `y` that the oval in `box` covers. `y` is a row of the box. The middle rows are
 * whole and the end rows keep a pixel or two, however flat or thin it is. */
static inline Rect oval_row(Rect box, int y)
{
    /* A little extra girth, in pixels, keeps larger discs from looking eight-sided. */
    double girth = min_int(min_int(box.width, box.height), 24) * (1.0 / 60);
    double down = fabs(2.0 * (y - box.y) + 1 - box.height);
    double width = (box.width + girth) * half_chord(1, down * (1 / (box.height + girth)));
    int inset = down < 2 ? 0 : min_int((int)((box.width + 1 - width) / 2), (box.width - 1) / 2);
    return (Rect){box.x + inset, y, box.width - 2 * inset, 1};
}

static inline bool oval_holds(Rect box, int x, int y)
{
    return rect_holds(box, x, y) && rect_holds(oval_row(box, y), x, y);
}

/* The box of a disc of `size` pixels, as near as it can lie to `centre`. */
static inline Rect disc_box(Point centre, int size)
{
    return (Rect){round_int(centre.x - size / 2.0), round_int(centre.y - size / 2.0), size, size};
}

/* What the oval in `bite` leaves of the one in `box`. */
void oval_draw_crescent(const Brush *brush, Rect box, Rect bite);

static inline void oval_draw(const Brush *brush, Rect box)
{
    oval_draw_crescent(brush, box, (Rect){0});
}

/* `count` equal dashes fill `share` of a ring. One starts at `start`, in turns from the right. */
typedef struct {
    int count;
    double start, share;
} Dashes;

/* The oval's edge, one pixel thick and with no doubled corners. */
void oval_draw_ring(const Brush *brush, Rect box, Dashes dashes);

static inline void oval_fill(const Canvas *canvas, Rect box, Ink ink)
{
    oval_draw(BRUSH_OF(canvas, ink), box);
}
