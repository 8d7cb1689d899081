#include "gen/sky/orb.h"

#include "gen/sky/oval.h"

/* Columns from `left` up to but not including `right`. */
typedef struct {
    int left, right;
} Span;

/* A dark patch on the moon, in shares of its size. */
typedef struct {
    double x, y, size;
} Crater;

static const Crater craters[] = {
    {0.62, 0.32, 0.26}, {0.3, 0.6, 0.2}, {0.62, 0.72, 0.14}, {0.32, 0.3, 0.1}, {0.44, 0.83, 0.07}};

/* What an oval does to the pixels that it covers. */
typedef struct {
    Ink ink; /* INK_CLEAR shades them by `steps` instead */
    int steps;
    bool on_moon; /* it leaves alone whatever is not the moon's lit side */
} Stroke;

/* The part of row `y` that the oval in `box` covers. */
static Span oval_span(Rect box, int y)
{
    OvalTerms oval = oval_terms(box);
    int room = oval_room(&oval, y);
    int inset = 0;
    for (int step = box.width / 2; step > 0; step /= 2) {
        while (inset + step <= box.width / 2 &&
               oval_term(oval.across, box.x + inset + step - 1) >= room) {
            inset += step;
        }
    }
    return (Span){box.x + inset, box.x + box.width - inset};
}

static void stroke_span(const Canvas *canvas, int y, Span span, Stroke stroke)
{
    uint8_t *row = canvas_row(canvas, y);
    int x = wrap_int(span.left, canvas->width);
    for (int left = min_int(span.right - span.left, canvas->width); left > 0; left--) {
        if (!stroke.on_moon || ink_ramp(row[x]) == RAMP_MOON) {
            row[x] = stroke.ink ? stroke.ink : ink_shade(row[x], stroke.steps);
        }
        x = x + 1 < canvas->width ? x + 1 : 0;
    }
}

static void stroke_oval(const Canvas *canvas, Rect box, Stroke stroke)
{
    for (int y = max_int(box.y, 0); y < min_int(box.y + box.height, canvas->height); y++) {
        stroke_span(canvas, y, oval_span(box, y), stroke);
    }
}

static Rect inset(Rect box, int by)
{
    return (Rect){box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
}

void orb_draw_sun(const Canvas *canvas, Rect box)
{
    int rim = 1 + box.width / 32;
    stroke_oval(canvas, box, (Stroke){.ink = ink_of(RAMP_SUN, box.width >= 16 ? 1 : 2)});
    if (box.width >= 16) {
        box = inset(box, rim);
        stroke_oval(canvas, box, (Stroke){.ink = ink_of(RAMP_SUN, 2)});
        rim = 1 + box.width / 12;
    }
    stroke_oval(canvas, inset(box, rim), (Stroke){.ink = ink_of(RAMP_SUN, 3)});
}

/* The part of a row that is lit when the light covers `fullness` of the disc's width. Its edge is
 * half of a narrower oval. */
static Span lit_span(Rect box, int y, double fullness)
{
    int lit = clamp_int(round_int(box.width * fullness), 0, box.width);
    int side = min_int(lit, box.width - lit);
    Span edge = {box.x + side, box.x + side};
    if (2 * side < box.width) {
        edge = oval_span((Rect){box.x + side, box.y, box.width - 2 * side, box.height}, y);
    }
    return (Span){oval_span(box, y).left, 2 * lit > box.width ? edge.right : edge.left};
}

void orb_draw_moon(const Canvas *canvas, Rect box, double fullness)
{
    fullness = max_real(fullness, 2.0 / box.width);
    for (int y = max_int(box.y, 0); y < min_int(box.y + box.height, canvas->height); y++) {
        stroke_span(canvas, y, lit_span(box, y, fullness), (Stroke){.ink = ink_of(RAMP_MOON, 2)});
        stroke_span(canvas, y, lit_span(box, y, fullness * 0.8),
                    (Stroke){.ink = ink_of(RAMP_MOON, 3)});
    }
    for (int i = 0; i < COUNT_OF(craters); i++) {
        int size = round_int(craters[i].size * box.width);
        size -= size == 3; /* which would be a large square */
        Rect crater = {box.x + round_int(craters[i].x * box.width - size / 2.0),
                       box.y + round_int(craters[i].y * box.height - size / 2.0), size, size};
        if (size >= 2) {
            stroke_oval(canvas, crater, (Stroke){.steps = -1, .on_moon = true});
        }
    }
}
