#include "paint/noise.h"

void noise_line_fill(Stream stream, double start, double step, int row, int period, int count,
                     double *values)
{
    for (int i = 0; i < count;) {
        int cell = floor_int(start + i * step);
        double from = random_unit(stream, noise_cell(cell, period), row);
        double to = random_unit(stream, noise_cell(cell + 1, period), row);
        do {
            values[i] = lerp(from, to, smoothstep(0, 1, start + i * step - cell));
        } while (++i < count && start + i * step < cell + 1);
    }
}

/* The lattice along one axis of a picture. */
typedef struct {
    double step; /* cells in a pixel */
    int period;
} Lattice;

static Lattice lattice_of(double cell, int length, bool wraps)
{
    int period = wraps ? max_int(1, round_int(length / cell)) : 0;
    return (Lattice){wraps ? (double)period / length : 1 / cell, period};
}

static void add_octave(float *field, int width, int height, NoiseSpec spec, double weight,
                       Arena *arena)
{
    Lattice across = lattice_of(spec.cell.x, width, spec.wrap & WRAP_X);
    Lattice down = lattice_of(spec.cell.y, height, spec.wrap & WRAP_Y);
    double *lines[2] = {ARENA_ARRAY(arena, double, width), ARENA_ARRAY(arena, double, width)};
    for (int y = 0, made = -1; y < height; y++, field += width) {
        int line = floor_int(y * down.step);
        for (made = max_int(made, line - 1); made <= line; made++) {
            noise_line_fill(spec.stream, 0, across.step, noise_cell(made + 1, down.period),
                            across.period, width, lines[(made + 1) & 1]);
        }
        const double *upper = lines[line & 1];
        const double *lower = lines[(line + 1) & 1];
        double share = smoothstep(0, 1, y * down.step - line);
        for (int x = 0; x < width; x++) {
            field[x] += (float)(weight * lerp(upper[x], lower[x], share));
        }
    }
}

float *noise_field(NoiseSpec spec, int width, int height, Arena *arena)
{
    float *field = ARENA_ARRAY(arena, float, (size_t)width *height);
    double weight = 1 / (2 - 1.0 / (1 << spec.octaves)); /* so that all add up to 1 */
    for (int i = 0; i <= spec.octaves; i++) {
        add_octave(field, width, height, spec, weight / (1 << i), arena);
        spec.stream = stream_branch(spec.stream, i);
        spec.cell = (Point){spec.cell.x / 2, spec.cell.y / 2};
    }
    return field;
}
