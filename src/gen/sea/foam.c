#include "gen/sea/details.h"
#include "gen/sea/wave.h"

#define SPRAY_CREST 0.62 /* the least height that throws spray, as measure_crests() gives it */

/* In pixels. */
#define LUMP_WIDTH 6.0
#define HOLE_WIDTH 9.0
#define HOLE_HEIGHT 4.5

/* From about 0 in the loop's lowest trough to 1 on its highest crest. */
static double *measure_crests(const Moment *moment)
{
    enum {
        RADIUS = 3
    };
    int width = moment->canvas->width;
    int high = moment->surface->crest;
    int low = moment->surface->trough;
    double *crests = ARENA_ARRAY(moment->scratch, double, width);
    int sum = 0;
    for (int x = -RADIUS; x <= RADIUS; x++) {
        sum += moment->tops[wrap_int(x, width)];
    }
    for (int x = 0; x < width; x++) {
        crests[x] = (low + 0.75 - sum / (2.0 * RADIUS + 1)) / (low + 0.75 - high);
        sum += moment->tops[wrap_int(x + RADIUS + 1, width)] -
               moment->tops[wrap_int(x - RADIUS, width)];
    }
    return crests;
}

/* Drops leave the crests on short arcs, a few times in each loop. */
static void draw_spray(const Moment *moment, Stream stream, const double *crests, double amount)
{
    enum {
        FLIGHTS = 3
    };
    int width = moment->canvas->width;
    for (int x = 0; x < width; x++) {
        if (crests[x] < SPRAY_CREST || !random_chance(stream, x, 0, amount * 0.8)) {
            continue;
        }
        double age = fraction(moment->phase * FLIGHTS + random_unit(stream, x, 1));
        double height = random_real(stream, x, 2, 1, 1 + moment->surface->band * 0.6) *
                        (crests[x] - SPRAY_CREST) / (1 - SPRAY_CREST);
        int column = wrap_int(x + round_int(age * 8), width);
        int y = moment->tops[column] - 1 - round_int(height * 4 * age * (1 - age));
        uint8_t *pixel = moment_pixel(moment, column, y);
        if (pixel && y < moment->tops[column] - 1) {
            *pixel = ink_of(RAMP_FOAM, age < 0.6 ? 2 : 1);
        }
    }
}

/* Rows of ovals under the surface, which grow with depth. Cut out of foam, they leave lace. */
static Canvas punch_holes(const Moment *moment, Stream stream, int rows)
{
    int width = moment->canvas->width;
    Canvas holes = canvas_new(moment->scratch, width, rows, CANVAS_INDEXED, NULL);
    int columns = wave_cycles(width, HOLE_WIDTH);
    for (int row = 0; row * HOLE_HEIGHT < rows; row++) {
        Stream own = stream_branch(stream, row);
        for (int i = 0; i < columns; i++) {
            double x = (i + row * 0.5 + random_real(own, i, 0, -0.25, 0.25)) * width / columns;
            double y = (row + random_real(own, i, 1, 0.4, 0.9)) * HOLE_HEIGHT;
            double size = lerp(0.3, 0.56, y / rows) * random_real(own, i, 2, 0.8, 1.15);
            for (int down = max_int(0, ceil_int(y - size * HOLE_HEIGHT));
                 down < min_real(rows, y + size * HOLE_HEIGHT); down++) {
                double off = (down - y) / HOLE_HEIGHT;
                double half = HOLE_WIDTH * sqrt(max_real(0, size * size - off * off));
                for (int column = round_int(x - half); column < round_int(x + half); column++) {
                    *canvas_at(&holes, wrap_int(column, width), down) = 1;
                }
            }
        }
    }
    return holes;
}

void draw_foam(const Moment *moment, Stream stream, double amount)
{
    int width = moment->canvas->width;
    const double *crests = measure_crests(moment);
    double deepest = 4 + amount * (4 + min_int(moment->surface->band, 24));
    Canvas holes = punch_holes(moment, stream_branch(stream, 1), ceil_int(deepest));
    int lumps = wave_cycles(width, LUMP_WIDTH);
    for (int x = 0; x < width; x++) {
        double cap = smoothstep(0.5 - amount * 0.6, 0.9, crests[x]);
        double along = (double)x * lumps / width;
        double lump = 4 * fraction(along) * (1 - fraction(along)) *
                      random_real(stream, (int)along, 0, 0.3, 1);
        double solid = cap * (1.6 + deepest * 0.2 * lump);
        double lace = cap * deepest * lerp(0.75, 1, lump);
        for (int down = 1; down < lace; down++) {
            int y = moment->tops[x] + down;
            if (down < solid) {
                moment_paint(moment, x, y, ink_of(RAMP_FOAM, 2));
            } else if (!*canvas_at(&holes, x, down)) {
                Ink faint =
                    down < lace * 0.7 ? ink_of(RAMP_FOAM, 0) : ink_of(RAMP_WATER, STEP_SUNLIT);
                moment_paint(moment, x, y, down < lace * 0.4 ? ink_of(RAMP_FOAM, 1) : faint);
            }
        }
    }
    draw_spray(moment, stream_branch(stream, 0), crests, amount);
}
