#include "gen/effect/glow.h"

void glow_keep(const Canvas *canvas, const Canvas *light)
{
    for (int y = 0; y < canvas->height; y++) {
        Color *row = canvas_rgba_row(canvas, y);
        for (int x = 0; x < canvas->width; x++) {
            row[x] = canvas_row(light, y)[x] ? row[x] : (Color){0, 0, 0, row[x].a};
        }
    }
}
