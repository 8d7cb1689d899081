#include "gen/motion/brush.h"

static void put(const Brush *brush, int x, int y, Ink ink)
{
    const Canvas *canvas = brush->canvas;
    x += brush->x;
    y += brush->y;
    if (!canvas) {
        *brush->bounds = rect_union(*brush->bounds, (Rect){x, y, 1, 1});
    } else if (brush->wraps && !canvas_contains(canvas, x, y)) {
        canvas_put(canvas, wrap_int(x, canvas->width), wrap_int(y, canvas->height), ink);
    } else {
        canvas_put(canvas, x, y, ink);
    }
}

void brush_dot(const Brush *brush, int x, int y, int shade)
{
    if (!brush->outlines) {
        put(brush, x, y, ink_of(brush->ramp, ramp_steps(brush->ramp) - 1 - shade));
        return;
    }
    Ink ink = ink_of(brush->ramp, 0);
    for (int side = -1; side <= 1; side += 2) {
        put(brush, x + side, y, ink);
        put(brush, x, y + side, ink);
    }
}

void brush_stamp(const Brush *brush, Point at, Stamp stamp, int darker, int mirror)
{
    int width = (int)strcspn(stamp, " ");
    int height = ((int)strlen(stamp) + 1) / (width + 1);
    int left = brush_start(at.x, width);
    int top = brush_start(at.y, height);
    for (int y = 0; y < height; y++) {
        const char *row = stamp + (mirror & MIRROR_Y ? height - 1 - y : y) * (width + 1);
        for (int x = 0; x < width; x++) {
            char mark = row[mirror & MIRROR_X ? width - 1 - x : x];
            if (mark != '.') {
                brush_dot(brush, left + x, top + y, mark - '0' + darker);
            }
        }
    }
}

void brush_picture(const Brush *brush, const Canvas *picture, int x, int y)
{
    const Canvas *canvas = brush->canvas;
    x += brush->x;
    y += brush->y;
    if (!canvas) {
        *brush->bounds = rect_union(*brush->bounds, (Rect){x, y, picture->width, picture->height});
    } else if (!brush->wraps) {
        canvas_blit(canvas, picture, x, y);
    } else {
        for (int top = wrap_int(y, canvas->height); top > -picture->height; top -= canvas->height) {
            for (int left = wrap_int(x, canvas->width); left > -picture->width;
                 left -= canvas->width) {
                canvas_blit(canvas, picture, left, top);
            }
        }
    }
}
