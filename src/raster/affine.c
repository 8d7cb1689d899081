#include "raster/affine.h"

Affine affine_inverse(Affine affine)
{
    double over = 1 / affine_determinant(affine);
    Affine back = {{affine.down.y * over, -affine.across.y * over},
                   {-affine.down.x * over, affine.across.x * over},
                   {0, 0}};
    back.move = affine_vector(back, (Point){-affine.move.x, -affine.move.y});
    return back;
}

Rect affine_rect(Affine affine, Rect rect)
{
    const double slack = 1e-6; /* pixels by which rounding may put a corner past a whole number */
    Point low = {DBL_MAX, DBL_MAX};
    Point high = {-DBL_MAX, -DBL_MAX};
    for (int corner = 0; corner < 4; corner++) {
        Point at = affine_point(
            affine, (Point){rect.x + corner % 2 * rect.width, rect.y + corner / 2 * rect.height});
        at = affine_held(at);
        low = (Point){min_real(low.x, at.x), min_real(low.y, at.y)};
        high = (Point){max_real(high.x, at.x), max_real(high.y, at.y)};
    }
    int x = floor_int(low.x + slack);
    int y = floor_int(low.y + slack);
    return (Rect){x, y, ceil_int(high.x - slack) - x, ceil_int(high.y - slack) - y};
}

static inline void gather(uint8_t *restrict out, const uint8_t *restrict in, ptrdiff_t step,
                          int width, ptrdiff_t depth)
{
    for (int x = 0; x < width; x++) {
        memcpy(out + x * depth, in + x * step, (size_t)depth);
    }
}

void affine_copy(const Canvas *target, const Canvas *source, Affine affine)
{
    Rect covered = rect_overlap(affine_rect(affine, canvas_rect(source)), canvas_rect(target));
    Affine back = affine_inverse(affine);
    ptrdiff_t step = (ptrdiff_t)back.across.x * source->depth +
                     (ptrdiff_t)back.across.y * (ptrdiff_t)source->stride;
    for (int y = covered.y; y < covered.y + covered.height; y++) {
        Point from = affine_point(back, (Point){covered.x + 0.5, y + 0.5});
        const uint8_t *in = canvas_at(source, floor_int(from.x), floor_int(from.y));
        uint8_t *out = canvas_at(target, covered.x, y);
        /* A constant depth lets each copy be one move. */
        if (step == source->depth) {
            memcpy(out, in, (size_t)(covered.width * step));
        } else if (source->depth == CANVAS_INDEXED) {
            gather(out, in, step, covered.width, CANVAS_INDEXED);
        } else {
            gather(out, in, step, covered.width, CANVAS_RGBA);
        }
    }
}
