#include "paint/bevel.h"

/* A column that is the nearest from `rise` / `run` on. The fraction spares a division. */
typedef struct {
    int64_t level; /* its squared distance from column 0 */
    int column;
    int64_t rise, run;
} Parabola;

/* One row of a Euclidean distance transform, as the lower envelope of parabolas (Felzenszwalb and
 * Huttenlocher). `heights` are the distances within each column. */
static void sweep_row(const int *heights, int count, Parabola *lowest, float *distances)
{
    Parabola *top = lowest;
    *top = (Parabola){(int64_t)*heights * *heights, 0, -1, 0};
    for (int x = 1; x < count; x++) {
        int64_t level = (int64_t)heights[x] * heights[x] + (int64_t)x * x;
        while ((level - top->level) * top->run <= top->rise * 2 * (x - top->column)) {
            top--;
        }
        top[1] = (Parabola){level, x, level - top->level, 2 * (x - top->column)};
        top++;
    }
    for (int x = count - 1; x >= 0; x--) {
        while (top->rise > x * top->run) {
            top--;
        }
        distances[x] = (float)length_of(x - top->column, heights[top->column]);
    }
}

/* The distances, with `border` more on every side. */
static float *measure(const Canvas *canvas, int reach, Wrap wrap, int border, Arena *arena)
{
    int margin = wrap ? min_int(reach, max_int(canvas->width, canvas->height)) + 1 + border : 1;
    Canvas padded = wrap_padded(canvas, margin, wrap, arena);
    int width = canvas->width + 2 * margin;
    int height = canvas->height + 2 * margin;
    const uint8_t *corner = wrap_whole(&padded, margin).pixels;
    int *heights = ARENA_ARRAY(arena, int, (size_t)width *height);
    for (int y = 0; y < height; y++) {
        const uint8_t *set = corner + (size_t)y * padded.stride + padded.depth - 1;
        int *row = heights + (size_t)y * width;
        for (int x = 0; x < width; x++) {
            row[x] = !set[x * padded.depth] ? 0 : y ? min_int(row[x - width] + 1, reach) : reach;
        }
    }
    for (size_t i = (size_t)(height - 1) * width; i-- > 0;) {
        heights[i] = min_int(heights[i], heights[i + width] + 1);
    }
    size_t kept = (size_t)canvas->width + 2 * (size_t)border;
    float *distances = ARENA_ARRAY(arena, float, kept *(size_t)(canvas->height + 2 * border));
    Parabola *lowest = ARENA_ARRAY(arena, Parabola, width);
    float *row = ARENA_ARRAY(arena, float, width);
    for (int y = 0; y < canvas->height + 2 * border; y++) {
        const int *line = heights + (size_t)(y + margin - border) * width;
        memset(row, 0, (size_t)width * sizeof *row);
        /* Nothing beyond the clear pixels at the ends of a run is nearer than they are. */
        for (int start = 0, end = 0; start < width; start = ++end) {
            while (end < width && line[end]) {
                end++;
            }
            if (end > start) {
                int first = max_int(start - 1, 0);
                sweep_row(line + first, min_int(end + 1, width) - first, lowest, row + first);
            }
        }
        memcpy(distances + (size_t)y * kept, row + margin - border, kept * sizeof *row);
    }
    return distances;
}

float *bevel_distances(const Canvas *canvas, int reach, Wrap wrap, Arena *arena)
{
    return measure(canvas, reach, wrap, 0, arena);
}

Bevel bevel_new(const Canvas *canvas, double width, Wrap wrap, Arena *arena)
{
    ptrdiff_t stride = canvas->width + 2;
    return (Bevel){measure(canvas, ceil_int(width) + 2, wrap, 1, arena) + stride + 1, stride,
                   width};
}
