/* Ovals that fill a box of whole pixels. They mirror exactly, and no row or column ends in a lone
 * pixel, because the box's edges lie between pixels and never through their centres.
 *
 * A pixel is inside when its column's term is below its row's room. Both fit 16 bits, so that
 * many pixels can be tested at once. */
#pragma once

#include "paint/brush.h"

enum {
    OVAL_RIM = 32000 /* the term at an oval's edge */
};

/* In pixels. */
typedef struct {
    double centre;
    double scale; /* OVAL_RIM over the square of the radius */
} OvalAxis;

typedef struct {
    OvalAxis across, down;
    int least_room; /* keeps a pixel or two in the end rows of a tall, thin oval */
} OvalTerms;

/* `at` is a column or row less than 250 radii from the centre. */
static inline int oval_term(OvalAxis axis, double at)
{
    return (int)((at - axis.centre) * (at - axis.centre) * axis.scale);
}

/* `y` is a row of the box, or near it. */
static inline int oval_room(const OvalTerms *oval, double y)
{
    return max_int(OVAL_RIM - oval_term(oval->down, y), oval->least_room);
}

static inline OvalTerms oval_terms(Rect box)
{
    /* A little extra girth, in pixels, keeps larger discs from looking eight-sided. */
    double girth = min_int(min_int(box.width, box.height), 24) * (1.0 / 60);
    double width = box.width + girth;
    double height = box.height + girth;
    OvalAxis across = {box.x + (box.width - 1) / 2.0, 4 * OVAL_RIM / (width * width)};
    OvalAxis down = {box.y + (box.height - 1) / 2.0, 4 * OVAL_RIM / (height * height)};
    return (OvalTerms){across, down, oval_term(across, box.x + (box.width >> 1)) + 1};
}

/* The pixels of row `y` that the oval in `box` covers. `y` is a row of the box. */
Rect oval_row(Rect box, int y);

static inline bool oval_holds(Rect box, int x, int y)
{
    return rect_holds(box, x, y) && rect_holds(oval_row(box, y), x, y);
}

/* The box of a disc of `size` pixels, as near as it can lie to `centre`. */
static inline Rect disc_box(Point centre, int size)
{
    return (Rect){round_int(centre.x - size / 2.0), round_int(centre.y - size / 2.0), size, size};
}

/* A span for each row of the box. */
void oval_spans(Rect box, RowSpan *spans);

void oval_draw(const Brush *brush, Rect box);

/* What the oval in `bite` leaves of the one in `box`. */
void oval_draw_crescent(const Brush *brush, Rect box, Rect bite);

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
