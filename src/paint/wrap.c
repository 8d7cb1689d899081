#include "paint/wrap.h"

typedef void Transfer(const Canvas *target, const Canvas *source, int x, int y);

/* `period` is the size after which the picture repeats. */
static void repeat(Transfer *transfer, const Canvas *target, const Canvas *source, int x, int y,
                   Rect period, Wrap wrap)
{
    int left = wrap & WRAP_X ? wrap_first(x, source->width, period.width) : x;
    int top = wrap & WRAP_Y ? wrap_first(y, source->height, period.height) : y;
    int right = wrap & WRAP_X ? target->width : x + 1;
    int bottom = wrap & WRAP_Y ? target->height : y + 1;
    for (int down = top; down < bottom; down += period.height) {
        for (int across = left; across < right; across += period.width) {
            transfer(target, source, across, down);
        }
    }
}

Canvas wrap_padded(const Canvas *canvas, int margin, Wrap wrap, Arena *arena)
{
    Canvas whole =
        canvas_like(arena, canvas, canvas->width + 2 * margin, canvas->height + 2 * margin);
    repeat(canvas_copy, &whole, canvas, margin, margin, canvas_rect(canvas), wrap);
    return canvas_window(&whole, rect_moved(canvas_rect(canvas), margin, margin));
}

void wrap_blit(const Canvas *target, const Canvas *source, int x, int y, Wrap wrap)
{
    repeat(canvas_blit, target, source, x, y, canvas_rect(target), wrap);
}
