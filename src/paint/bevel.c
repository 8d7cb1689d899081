#include "paint/bevel.h"

/* One row of a Euclidean distance transform, as the lower envelope of parabolas (Felzenszwalb and
 * Huttenlocher). `heights` are the distances within each column. */
static void sweep_row(const int *heights, int count, int *owners, double *starts, float *distances)
{
    int top = 0;
    owners[0] = 0;
    starts[0] = -DBL_MAX;
    for (int x = 1; x < count; x++) {
        double start = 0;
        for (;; top--) {
            int other = owners[top];
            start = ((double)heights[x] * heights[x] - (double)heights[other] * heights[other] +
                     (double)(x - other) * (x + other)) /
                    (2 * (x - other));
            if (start > starts[top]) {
                break;
            }
        }
        owners[++top] = x;
        starts[top] = start;
    }
    for (int x = count - 1; x >= 0; x--) {
        while (starts[top] > x) {
            top--;
        }
        distances[x] = (float)length_of(x - owners[top], heights[owners[top]]);
    }
}

float *bevel_distances(const Canvas *canvas, int reach, Wrap wrap, Arena *arena)
{
    int margin = wrap ? min_int(reach, max_int(canvas->width, canvas->height)) + 1 : 1;
    Canvas padded = wrap_padded(canvas, margin, wrap, arena);
    int width = canvas->width + 2 * margin;
    int height = canvas->height + 2 * margin;
    const uint8_t *corner = padded.pixels - (size_t)margin * (padded.stride + (size_t)padded.depth);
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
    float *distances = ARENA_ARRAY(arena, float, (size_t)canvas->width * canvas->height);
    int *owners = ARENA_ARRAY(arena, int, width);
    double *starts = ARENA_ARRAY(arena, double, width);
    float *row = ARENA_ARRAY(arena, float, width);
    for (int y = 0; y < canvas->height; y++) {
        sweep_row(heights + (size_t)(y + margin) * width, width, owners, starts, row);
        memcpy(distances + (size_t)y * canvas->width, row + margin, canvas->width * sizeof *row);
    }
    return distances;
}

typedef struct {
    const float *distances;
    int width, height;
    Wrap wrap;
} Field;

static double distance_at(const Field *field, int x, int y)
{
    x = field->wrap & WRAP_X ? wrap_int(x, field->width) : x;
    y = field->wrap & WRAP_Y ? wrap_int(y, field->height) : y;
    bool inside = rect_holds((Rect){0, 0, field->width, field->height}, x, y);
    return inside ? (double)field->distances[(size_t)y * field->width + x] : 0;
}

/* The way out, by Sobel's operator: a unit vector on a straight slope, and shorter on a ridge. */
static Point downhill(const Field *field, int x, int y)
{
    Point sum = {0, 0};
    for (int i = -1; i <= 1; i++) {
        double weight = i ? 0.125 : 0.25;
        sum.x += weight * (distance_at(field, x - 1, y + i) - distance_at(field, x + 1, y + i));
        sum.y += weight * (distance_at(field, x + i, y - 1) - distance_at(field, x + i, y + 1));
    }
    return sum;
}

Vec3 *bevel_normals(const Canvas *canvas, double width, Wrap wrap, Arena *arena)
{
    Field field = {bevel_distances(canvas, ceil_int(width) + 2, wrap, arena), canvas->width,
                   canvas->height, wrap};
    Vec3 *normals = ARENA_ARRAY(arena, Vec3, (size_t)field.width * field.height);
    for (int y = 0; y < field.height; y++) {
        for (int x = 0; x < field.width; x++) {
            double depth = distance_at(&field, x, y);
            double lean = depth > 0 ? 1 - (depth - 0.5) / width : 0;
            Point out = lean > 0 ? point_scale(downhill(&field, x, y), lean) : (Point){0, 0};
            normals[(size_t)y * field.width + x] =
                (Vec3){out.x, -out.y, half_chord(1, length_of(out.x, out.y))};
        }
    }
    return normals;
}
