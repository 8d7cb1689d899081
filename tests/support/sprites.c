#include "support/sprites.h"

const Color SPRITE_LINE = {20, 10, 30, 255};
const Color SPRITE_EYE = {255, 255, 255, 255};

void write_block(const char *path, int width, int height, Color color)
{
    Palette palette = {.colors[1] = color};
    Canvas canvas = canvas_new(test_arena(), width, height, CANVAS_RGBA, &palette);
    canvas_fill(&canvas, canvas_rect(&canvas), 1);
    write_png(path, &canvas);
}

static bool in_creature(int x, int y)
{
    return length_of(x - 11.5, y - 11.5) < 11;
}

void write_creature(const char *path, bool many_colors)
{
    Canvas canvas = canvas_new(test_arena(), 24, 24, CANVAS_RGBA, NULL);
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++) {
            bool inner = in_creature(x - 1, y) && in_creature(x + 1, y) && in_creature(x, y - 1) &&
                         in_creature(x, y + 1);
            Color filling = {200, (uint8_t)(90 + x * many_colors), (uint8_t)(y * many_colors), 255};
            if (in_creature(x, y)) {
                canvas_rgba_row(&canvas, y)[x] = inner ? filling : SPRITE_LINE;
            }
        }
    }
    canvas_rgba_row(&canvas, 9)[8] = canvas_rgba_row(&canvas, 9)[15] = SPRITE_EYE;
    write_png(path, &canvas);
}

int count_color(const Canvas *canvas, Color color)
{
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        count += color_equal(canvas_color(canvas, i % canvas->width, i / canvas->width), color);
    }
    return count;
}

Rect color_bounds(const Canvas *canvas, Color color)
{
    Rect bounds = {0};
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        Rect pixel = {i % canvas->width, i / canvas->width, 1, 1};
        if (color_equal(canvas_color(canvas, pixel.x, pixel.y), color)) {
            bounds = rect_union(bounds, pixel);
        }
    }
    return bounds;
}

Rect bounds_from_pivot(const Plan *plan, int frame)
{
    Canvas canvas = frame_of(plan, frame);
    Rect bounds = canvas_bounds(&canvas);
    bounds.x -= (int)plan->frames[frame].pivot.x;
    bounds.y -= (int)plan->frames[frame].pivot.y;
    return bounds;
}
