#include "paint/surface.h"

static size_t count_pixels(const Surface *surface)
{
    return (size_t)surface->stride * (size_t)(surface->box.height + 2 * SURFACE_MARGIN);
}

static ptrdiff_t first_pixel(const Surface *surface)
{
    return (ptrdiff_t)SURFACE_MARGIN * (surface->stride + 1);
}

Surface surface_new(Rect box, const Owner *owners, Arena *arena)
{
    Surface surface = {box, box.width + 2 * SURFACE_MARGIN, NULL, owners};
    size_t count = count_pixels(&surface);
    Fragment *pixels = arena_alloc(arena, count, sizeof(Fragment));
    for (size_t i = 0; i < count; i++) {
        pixels[i] = NO_FRAGMENT;
    }
    surface.pixels = pixels + first_pixel(&surface);
    return surface;
}

Surface surface_copy(const Surface *surface, Arena *arena)
{
    Fragment *pixels = arena_copy(arena, surface->pixels - first_pixel(surface),
                                  count_pixels(surface), sizeof(Fragment));
    return (Surface){surface->box, surface->stride, pixels + first_pixel(surface), surface->owners};
}

Rect surface_bounds(const Surface *surface)
{
    Rect box = surface->box;
    Rect bounds = {0};
    for (int y = box.y; y < box.y + box.height; y++) {
        int left = box.x;
        int right = box.x + box.width;
        while (left < right && !surface_at(surface, left, y)->ink) {
            left++;
        }
        while (left < right && !surface_at(surface, right - 1, y)->ink) {
            right--;
        }
        if (left < right) {
            bounds = rect_union(bounds, (Rect){left, y, right - left, 1});
        }
    }
    return bounds;
}

static Color color_of(Fragment at, const SurfaceOutput *output, const Palette *palette)
{
    switch (output->showing) {
    case SHOW_DEPTH:
        return depth_pixel(round_int(output->grey_at_zero + at.depth * output->greys_per_depth));
    case SHOW_NORMAL:
        return normal_pixel(tilt_normal(at.tilt), output->green);
    default:
        return output->swatches ? output->swatches[at.ink].colors[swatch_position(at.shade)]
                                : palette->colors[ink_shade((Ink)at.ink, at.shade)];
    }
}

void surface_draw(const Surface *surface, const SurfaceOutput *output, const Canvas *canvas, int x,
                  int y)
{
    Rect seen = rect_overlap(rect_moved(surface->box, x, y), canvas_rect(canvas));
    const Swatch *swatches = output->swatches;
    bool indexed = canvas->depth == CANVAS_INDEXED;
    for (int row = seen.y; row < seen.y + seen.height; row++) {
        const Fragment *at = surface_at(surface, seen.x - x, row - y);
        uint8_t *slots = canvas_row(canvas, row);
        for (int column = seen.x; column < seen.x + seen.width; column++, at++) {
            if (at->ink && indexed) {
                slots[column] = swatches ? swatches[at->ink].slots[swatch_position(at->shade)]
                                         : ink_shade((Ink)at->ink, at->shade);
            } else if (at->ink) {
                canvas_rgba_row(canvas, row)[column] = color_of(*at, output, canvas->palette);
            }
        }
    }
}
