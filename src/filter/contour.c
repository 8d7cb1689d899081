#include "filter/contour.h"

/* Two bits for each corner: the right one is bit 0 of its number, and the lower one bit 1. */
typedef enum {
    CUT_NONE,
    CUT_DIAGONAL, /* from the middle of one side to the middle of the other */
    CUT_SHALLOW,  /* along the whole of the top or bottom */
    CUT_STEEP,    /* along the whole of the left or right */
} Cut;

/* Of the 3 by 3 pixels around one, mirrored so that the corner in question is the top left. */
typedef struct {
    uint32_t corner, above, far_above; /* the top row, from the left */
    uint32_t beside, own, opposite;
    uint32_t far_beside, below;
} PixelBlock;

static inline uint32_t value_at(const uint8_t *pixel, int depth)
{
    uint32_t value = *pixel;
    if (depth == CANVAS_RGBA) {
        memcpy(&value, pixel, sizeof value);
    }
    return value;
}

static Cut cut_of(PixelBlock block)
{
    uint32_t other = block.above;
    if (other != block.beside || other == block.own || other == block.below ||
        other == block.opposite) {
        return CUT_NONE;
    }
    bool runs_across = block.far_above == other;
    bool runs_down = block.far_beside == other;
    if (runs_across && runs_down) {
        return block.corner == other ? CUT_NONE : CUT_DIAGONAL;
    }
    return runs_across ? CUT_SHALLOW : runs_down ? CUT_STEEP : CUT_DIAGONAL;
}

static Cut corner_cut(const uint8_t *at, ptrdiff_t out_x, ptrdiff_t out_y, int depth)
{
    PixelBlock block = {value_at(at + out_y + out_x, depth),
                        value_at(at + out_y, depth),
                        value_at(at + out_y - out_x, depth),
                        value_at(at + out_x, depth),
                        value_at(at, depth),
                        value_at(at - out_x, depth),
                        value_at(at - out_y + out_x, depth),
                        value_at(at - out_y, depth)};
    if (block.own && block.above) {
        return cut_of(block);
    }
    /* At the silhouette, all colours are one. */
    return cut_of((PixelBlock){!block.corner, !block.above, !block.far_above, !block.beside,
                               !block.own, !block.opposite, !block.far_beside, !block.below});
}

static inline void trace_row(const Canvas *picture, int y, uint8_t *cuts, int depth)
{
    ptrdiff_t down = (ptrdiff_t)picture->stride;
    const uint8_t *at = canvas_row(picture, y);
    int width = picture->width;
    /* Few pixels differ across both axes, and this pass finds them many at a time. */
    for (int x = 0; x < width; x++) {
        const uint8_t *pixel = at + x * depth;
        bool differs_down = value_at(pixel - down, depth) != value_at(pixel + down, depth);
        bool differs_across = value_at(pixel - depth, depth) != value_at(pixel + depth, depth);
        cuts[x] = differs_down & differs_across;
    }
    for (uint8_t *cut = cuts; (cut = memchr(cut, 1, (size_t)(cuts + width - cut))); cut++) {
        const uint8_t *pixel = at + (cut - cuts) * depth;
        *cut = 0;
        for (int corner = 0; corner < 4; corner++) {
            *cut |= (uint8_t)(corner_cut(pixel, corner & 1 ? depth : -depth,
                                         corner & 2 ? down : -down, depth)
                              << 2 * corner);
        }
    }
}

Contour contour_trace(const Canvas *picture, Arena *arena)
{
    size_t width = (size_t)picture->width;
    Contour contour = {*picture, arena_alloc(arena, (size_t)picture->height, width)};
    for (int y = 0; y < picture->height; y++) {
        /* A constant depth keeps the choice of form out of the pixel loop. */
        if (picture->depth == CANVAS_INDEXED) {
            trace_row(picture, y, contour.cuts + (size_t)y * width, CANVAS_INDEXED);
        } else {
            trace_row(picture, y, contour.cuts + (size_t)y * width, CANVAS_RGBA);
        }
    }
    return contour;
}

/* Clear is lighter than any colour. Inks go by daylight, so that no scheme moves a pixel. */
static int lightness(const Canvas *picture, int x, int y)
{
    const uint8_t *pixel =
        picture->pixels + (ptrdiff_t)y * (ptrdiff_t)picture->stride + (ptrdiff_t)x * picture->depth;
    Color color;
    if (picture->depth == CANVAS_RGBA) {
        memcpy(&color, pixel, sizeof color);
    } else {
        color = palette_daylight(picture->palette, *pixel);
    }
    return color.a ? color_luma(color) : UINT8_MAX + 1;
}

void contour_cross(const Contour *contour, Point within, int *x, int *y)
{
    const double slack = 1e-9;
    const Canvas *picture = &contour->picture;
    int cuts = contour->cuts[(size_t)*y * (size_t)picture->width + (size_t)*x];
    for (int corner = 0; cuts; corner++, cuts >>= 2) {
        Cut cut = (Cut)(cuts & 3);
        double across = corner & 1 ? 1 - within.x : within.x;
        double down = corner & 2 ? 1 - within.y : within.y;
        double out = across * (cut == CUT_SHALLOW ? 1 : 2) + down * (cut == CUT_STEEP ? 1 : 2);
        if (!cut || out > 1 + slack) {
            continue;
        }
        int beside = *x + (corner & 1 ? 1 : -1);
        int above = *y + (corner & 2 ? 1 : -1);
        int beside_light = lightness(picture, beside, *y);
        int above_light = lightness(picture, *x, above);
        /* On the line itself the darker side wins, which keeps a diagonal even. */
        if (out > 1 - slack && min_int(beside_light, above_light) >= lightness(picture, *x, *y)) {
            continue;
        }
        *(beside_light < above_light ? x : y) = beside_light < above_light ? beside : above;
        return;
    }
}
