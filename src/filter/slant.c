#include "filter/slant.h"

#include "filter/contour.h"
#include "paint/outline.h"

enum {
    RIM = 1, /* clear pixels around the art, at which a cut corner may look */
    FRACTION_BITS = 32,
};

typedef struct {
    Canvas canvas;
    Contour contour;
    Affine forth, back; /* between the contour's picture and the canvas */
} Slant;

/* The picture's pixel that the canvas's (x, y) shows. False outside the picture. */
static bool trace_back(const Slant *slant, int x, int y, int *from_x, int *from_y)
{
    Point at = affine_point(slant->back, (Point){x + 0.5, y + 0.5});
    *from_x = floor_int(at.x);
    *from_y = floor_int(at.y);
    if (!canvas_contains(&slant->contour.picture, *from_x, *from_y)) {
        return false;
    }
    if (contour_is_cut(&slant->contour, *from_x, *from_y)) {
        contour_cross(&slant->contour, (Point){at.x - *from_x, at.y - *from_y}, from_x, from_y);
    }
    return true;
}

/* Narrows the columns from `*first` up to `*end` to where `start + x * step` is within `length`. */
static void narrow(double start, double step, double length, int *first, int *end)
{
    double enters = (step > 0 ? -start : length - start) / step;
    double leaves = (step > 0 ? length - start : -start) / step;
    *first = ceil_int(clamp_real(enters, *first, *end));
    *end = ceil_int(clamp_real(leaves, *first, *end));
}

/* Whole numbers step along the row, and only a pixel that is cut needs its exact place. */
static inline void sample_row(const Slant *slant, int y, int depth)
{
    const double unit = 0x1p32;
    const Canvas *picture = &slant->contour.picture;
    Point start = affine_point(slant->back, (Point){0.5, y + 0.5});
    Point step = slant->back.across;
    int first = 0;
    int end = slant->canvas.width;
    /* A quarter of a pixel in from the rim, so that rounding never steps outside. */
    narrow(start.x - 0.25, step.x, picture->width - 0.5, &first, &end);
    narrow(start.y - 0.25, step.y, picture->height - 0.5, &first, &end);
    int64_t at_x = (int64_t)((start.x + first * step.x) * unit);
    int64_t at_y = (int64_t)((start.y + first * step.y) * unit);
    int64_t step_x = (int64_t)(step.x * unit);
    int64_t step_y = (int64_t)(step.y * unit);
    uint8_t *out = canvas_row(&slant->canvas, y);
    for (int x = first; x < end; x++, at_x += step_x, at_y += step_y) {
        int from_x = (int)(at_x >> FRACTION_BITS);
        int from_y = (int)(at_y >> FRACTION_BITS);
        if (contour_is_cut(&slant->contour, from_x, from_y)) {
            trace_back(slant, x, y, &from_x, &from_y);
        }
        memcpy(out + x * depth, canvas_row(picture, from_y) + from_x * depth, (size_t)depth);
    }
}

static bool is_alike(const Canvas *picture, const uint8_t *pixel, int across, int down)
{
    const uint8_t *other = pixel + down * (ptrdiff_t)picture->stride + across * picture->depth;
    return *pixel == *other &&
           (picture->depth == CANVAS_INDEXED || !memcmp(pixel, other, CANVAS_RGBA));
}

static bool is_inner(const Canvas *canvas, int x, int y)
{
    return canvas_is_set(canvas, x, y) && canvas_is_set(canvas, x - 1, y) &&
           canvas_is_set(canvas, x + 1, y) && canvas_is_set(canvas, x, y - 1) &&
           canvas_is_set(canvas, x, y + 1);
}

/* Sampling finds a lone pixel, such as an eye, twice or not at all. This leaves it once. */
static void place_lone_pixel(const Slant *slant, int x, int y)
{
    const Canvas *picture = &slant->contour.picture;
    Point middle = affine_point(slant->forth, (Point){x + 0.5, y + 0.5});
    int to_x = floor_int(middle.x);
    int to_y = floor_int(middle.y);
    if (!is_inner(&slant->canvas, to_x, to_y)) {
        return;
    }
    canvas_take(&slant->canvas, to_x, to_y, canvas_at(picture, x, y));
    for (int side = 0; side < COUNT_OF(SIDE_STEPS); side++) {
        int near_x = to_x + SIDE_STEPS[side][0];
        int near_y = to_y + SIDE_STEPS[side][1];
        Point at = affine_point(slant->back, (Point){near_x + 0.5, near_y + 0.5});
        Point off = {at.x - x - 0.5, at.y - y - 0.5};
        if (floor_int(at.x) == x && floor_int(at.y) == y) {
            bool sideways = fabs(off.x) > fabs(off.y);
            int step = (sideways ? off.x : off.y) < 0 ? -1 : 1;
            canvas_take(&slant->canvas, near_x, near_y,
                        canvas_at(picture, x + sideways * step, y + !sideways * step));
        }
    }
}

static void place_lone_pixels(const Slant *slant)
{
    const Canvas *picture = &slant->contour.picture;
    for (int y = RIM; y < picture->height - RIM; y++) {
        const uint8_t *pixel = canvas_at(picture, RIM, y);
        for (int x = RIM; x < picture->width - RIM; x++, pixel += picture->depth) {
            bool lone = !is_alike(picture, pixel, 1, 0);
            for (int near = 0; lone && near < 9; near++) {
                lone = near == 4 || !is_alike(picture, pixel, near % 3 - 1, near / 3 - 1);
            }
            if (lone && is_inner(picture, x, y)) {
                place_lone_pixel(slant, x, y);
            }
        }
    }
}

static void mend_pixel(const Slant *slant, int x, int y)
{
    const Canvas *picture = &slant->contour.picture;
    int from_x = 0;
    int from_y = 0;
    if (trace_back(slant, x, y, &from_x, &from_y) && canvas_is_set(picture, from_x, from_y)) {
        outline_mend(picture, from_x, from_y, &slant->canvas, x, y);
    }
}

/* An outline that has doubled lies just inside the edge. */
static void mend_edge(const void *context, int x, int y)
{
    const Slant *slant = context;
    mend_pixel(slant, x, y);
    for (int side = 0; side < COUNT_OF(SIDE_STEPS); side++) {
        if (is_inner(&slant->canvas, x + SIDE_STEPS[side][0], y + SIDE_STEPS[side][1])) {
            mend_pixel(slant, x + SIDE_STEPS[side][0], y + SIDE_STEPS[side][1]);
        }
    }
}

void slant_draw(const Canvas *canvas, const Canvas *picture, Affine affine, Arena *scratch)
{
    Rect bounds = canvas_bounds(picture);
    if (!bounds.width) {
        return;
    }
    Canvas art = canvas_window(picture, bounds);
    Canvas padded = wrap_padded(&art, RIM + CONTOUR_MARGIN, WRAP_NONE, scratch);
    Canvas rimmed = wrap_whole(&padded, RIM);
    Affine forth = affine_then(affine_move(bounds.x - RIM, bounds.y - RIM), affine);
    Rect covered = rect_overlap(affine_rect(forth, canvas_rect(&rimmed)), canvas_rect(canvas));
    forth = affine_then(forth, affine_move(-covered.x, -covered.y));
    Slant slant = {canvas_window(canvas, covered), contour_trace(&rimmed, scratch), forth,
                   affine_inverse(forth)};
    for (int y = 0; y < covered.height; y++) {
        /* A constant depth lets each copy be one move. */
        if (canvas->depth == CANVAS_INDEXED) {
            sample_row(&slant, y, CANVAS_INDEXED);
        } else {
            sample_row(&slant, y, CANVAS_RGBA);
        }
    }
    place_lone_pixels(&slant);
    outline_visit_edge(&slant.canvas, mend_edge, &slant);
}
