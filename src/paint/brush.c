#include "paint/brush.h"

#include "raster/dither.h"

/* The span lies inside the canvas. */
static inline void apply(const Brush *brush, int x, int y, int count)
{
    Ink *restrict pixels = canvas_at(brush->canvas, x, y);
    Ink ink = brush->ink;
    Ink under = brush->mode == BRUSH_BEHIND ? INK_CLEAR : brush->under;
    switch (brush->mode) {
    case BRUSH_BEHIND:
    case BRUSH_REPLACE:
        for (int i = 0; i < count; i++) {
            pixels[i] = pixels[i] == under ? ink : pixels[i];
        }
        break;
    case BRUSH_WITHIN:
        for (int i = 0; i < count; i++) {
            pixels[i] = pixels[i] ? ink : INK_CLEAR;
        }
        break;
    case BRUSH_RANKED:
        for (int i = 0, rank = brush->table[ink]; i < count; i++) {
            pixels[i] = brush->table[pixels[i]] <= rank ? ink : pixels[i];
        }
        break;
    case BRUSH_DITHER:
        for (int first = 0; first < DITHER_PERIOD; first++) {
            int end = dither_covers(x + first, y, brush->cover) ? count : 0;
            for (int i = first; i < end; i += DITHER_PERIOD) {
                pixels[i] = ink;
            }
        }
        break;
    case BRUSH_SHADE:
        for (int i = 0, steps = brush->steps; i < count; i++) {
            pixels[i] = ink_shade(pixels[i], steps);
        }
        break;
    case BRUSH_TABLE:
        for (int i = 0; i < count; i++) {
            pixels[i] = brush->table[pixels[i]];
        }
        break;
    default:
        if (brush->canvas->depth == CANVAS_INDEXED) {
            inks_fill(pixels, ink, count);
        } else {
            canvas_fill(brush->canvas, (Rect){x, y, count, 1}, ink);
        }
    }
}

void brush_span(const Brush *brush, int left, int right, int y)
{
    int count = right - left;
    left += brush->x;
    y += brush->y;
    if (count <= 0) {
        return;
    }
    if (brush->mode == BRUSH_MEASURE) {
        bool shows = !brush->table || brush->table[brush->ink];
        *brush->bounds = rect_union(*brush->bounds, (Rect){left, y, count * shows, 1});
        return;
    }
    int width = brush->canvas->width;
    y = brush->wrap & WRAP_Y ? wrap_int(y, brush->canvas->height) : y;
    if (y < 0 || y >= brush->canvas->height) {
        return;
    }
    if (brush->wrap & WRAP_X) {
        left = wrap_int(left, width);
        count = min_int(count, width);
        if (left + count > width) {
            apply(brush, 0, y, left + count - width);
        }
    }
    right = min_int(left + count, width);
    left = max_int(left, 0);
    if (left < right) {
        apply(brush, left, y, right - left);
    }
}

void brush_box(const Brush *brush, Rect box)
{
    for (int y = box.y; y < box.y + box.height; y++) {
        brush_span(brush, box.x, box.x + box.width, y);
    }
}

void brush_silhouette(const Brush *brush, const Canvas *body, int x, int y)
{
    for (int row = 0, width = body->width, depth = body->depth; row < body->height; row++) {
        const uint8_t *set = canvas_row(body, row) + depth - 1;
        for (int left = 0, right = 0; left < width; left = right) {
            while (left < width && !set[left * depth]) {
                left++;
            }
            for (right = left; right < width && set[right * depth];) {
                right++;
            }
            brush_span(brush, x + left, x + right, y + row);
        }
    }
}

void brush_rim(const Brush *brush, const Canvas *body, int toward_x, int toward_y)
{
    for (int y = 0; y < body->height; y++) {
        int row = brush->wrap & WRAP_Y ? wrap_int(y + toward_y, body->height) : y + toward_y;
        for (int x = 0; x < body->width; x++) {
            int column = brush->wrap & WRAP_X ? wrap_int(x + toward_x, body->width) : x + toward_x;
            if (canvas_is_set(body, x, y) && !canvas_is_set(body, column, row)) {
                brush_dot(brush, x, y);
            }
        }
    }
}
