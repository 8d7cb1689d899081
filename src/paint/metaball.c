#include "paint/metaball.h"

enum {
    FULL_PULL = 1024 /* that sets a pixel */
};

static const double REACH = 1.7; /* radii at which a ball stops pulling */

Metaballs metaballs_new(int width, int height, Arena *arena)
{
    return (Metaballs){width, height, ARENA_ARRAY(arena, int16_t, (size_t)width * height),
                       ARENA_ARRAY(arena, int16_t, width)};
}

/* The square of a distance in reaches, in fixed point and held at 1. */
static int16_t farness(double offset, double per_pixel)
{
    return (int16_t)(INT16_MAX * min_real(1, ease_in(offset * per_pixel)));
}

void metaballs_add(const Metaballs *balls, Ellipse ball, double weight)
{
    Point reach = point_scale(ball.radius, REACH);
    int16_t scale = (int16_t)(4 * FULL_PULL * weight / ease_hump(1 / REACH));
    int left = max_int(0, floor_int(ball.centre.x - reach.x));
    int right = min_int(balls->width, ceil_int(ball.centre.x + reach.x));
    int16_t *restrict columns = balls->columns;
    for (int x = left; x < right; x++) {
        columns[x] = (int16_t)(INT16_MAX - farness(x + 0.5 - ball.centre.x, 1 / reach.x));
    }
    int bottom = min_int(balls->height, ceil_int(ball.centre.y + reach.y));
    for (int y = max_int(0, floor_int(ball.centre.y - reach.y)); y < bottom; y++) {
        int16_t *restrict pulls = balls->pulls + (size_t)y * (size_t)balls->width;
        int16_t far = farness(y + 0.5 - ball.centre.y, 1 / reach.y);
        for (int x = left; x < right; x++) {
            int16_t near = (int16_t)max_int(0, (int16_t)(columns[x] - far));
            int16_t pull = (int16_t)((int16_t)(near * near >> 16) * scale >> 16);
            pulls[x] = (int16_t)min_int((int16_t)(pulls[x] + pull), FULL_PULL);
        }
    }
}

void metaballs_draw(const Metaballs *balls, const Canvas *canvas, Ink ink)
{
    for (int y = 0, width = balls->width; y < balls->height; y++) {
        Ink *restrict row = canvas_row(canvas, y);
        const int16_t *pulls = balls->pulls + (size_t)y * (size_t)width;
        for (int x = 0; x < width; x++) {
            row[x] = pulls[x] == FULL_PULL ? ink : row[x];
        }
    }
}
