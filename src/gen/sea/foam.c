#include "gen/sea/foam.h"

#define SPRAY_CREST 0.62 /* the least height that throws spray, as measure_crests() gives it */

/* In pixels. */
#define LUMP_WIDTH 7.0
#define HOLE_WIDTH 17.0
#define HOLE_HEIGHT 4.6

struct Foam {
    Stream spray;
    double amount;
    double deepest; /* rows of lace under the highest crest */
    Canvas holes;   /* from the surface down */
    double *lumps;  /* from 0 to 1 in each column: the scalloped underside of a cap */
};

/* Rows of ovals, which grow with depth. Cut out of foam, they leave lace. */
static Canvas punch_holes(Arena *arena, Stream stream, int width, int rows)
{
    Canvas holes = canvas_new(arena, width, rows, CANVAS_INDEXED, NULL);
    int columns = wave_cycles(width, HOLE_WIDTH);
    for (int row = 0; row * HOLE_HEIGHT < rows; row++) {
        Stream own = stream_branch(stream, row);
        for (int i = 0; i < columns; i++) {
            double x = (i + row * 0.5 + random_real(own, i, 0, -0.25, 0.25)) * width / columns;
            double y = (row + random_real(own, i, 1, 0.6, 0.9)) * HOLE_HEIGHT;
            double size = lerp(0.34, 0.5, y / rows) * random_real(own, i, 2, 0.85, 1.15);
            for (int down = max_int(0, ceil_int(y - size * HOLE_HEIGHT));
                 down < min_real(rows, y + size * HOLE_HEIGHT); down++) {
                double off = (down - y) / HOLE_HEIGHT;
                double half = HOLE_WIDTH * half_chord(size, off);
                for (int column = round_int(x - half); column < round_int(x + half); column++) {
                    *canvas_at(&holes, wrap_int(column, width), down) = 1;
                }
            }
        }
    }
    return holes;
}

const Foam *foam_new(Arena *arena, Stream stream, const Surface *surface, double amount)
{
    int width = surface->width;
    Foam *foam = ARENA_NEW(arena, Foam);
    *foam = (Foam){.spray = stream_branch(stream, 0),
                   .amount = amount,
                   .deepest = 4 + amount * (3 + min_int(surface->band, 24) * 0.6),
                   .lumps = ARENA_ARRAY(arena, double, width)};
    foam->holes = punch_holes(arena, stream_branch(stream, 1), width, ceil_int(foam->deepest));
    int lumps = wave_cycles(width, LUMP_WIDTH);
    for (int x = 0; x < width; x++) {
        double along = (double)x * lumps / width;
        foam->lumps[x] = 4 * fraction(along) * (1 - fraction(along)) *
                         random_real(stream, (int)along, 0, 0.3, 1);
    }
    return foam;
}

/* The first row of water in each column, lips included. */
static const int16_t *trace_skyline(const Moment *moment, const Canvas *mask)
{
    int width = mask->width;
    int16_t *skyline = arena_copy(moment->scratch, moment->tops, (size_t)width, sizeof *skyline);
    for (int y = min_int(mask->height, moment->surface->rest) - 1; y >= 0; y--) {
        const uint8_t *row = canvas_row(mask, y);
        for (int x = 0; x < width; x++) {
            skyline[x] = (int16_t)(row[x] ? y : skyline[x]);
        }
    }
    return skyline;
}

/* From about 0 in the loop's lowest trough to 1 on its highest crest. */
static const double *measure_crests(const Moment *moment, const int16_t *skyline)
{
    int width = moment->canvas->width;
    double low = moment->surface->trough + 0.75;
    double scale = 1 / (low - moment->surface->crest);
    double *crests = surface_smooth(moment->scratch, skyline, width);
    for (int x = 0; x < width; x++) {
        crests[x] = min_real(1, (low - crests[x]) * scale);
    }
    return crests;
}

/* The wind tears drops off the crests on short arcs, a few times in each loop. */
static void draw_spray(const Foam *foam, const Moment *moment, const int16_t *skyline,
                       const double *crests)
{
    enum {
        FLIGHTS = 3,
        CLOT_BAND = 8
    };
    const Surface *surface = moment->surface;
    for (int x = 0; x < surface->width; x++) {
        if (crests[x] < SPRAY_CREST || !random_chance(foam->spray, x, 0, foam->amount * 0.6)) {
            continue;
        }
        double age = fraction(moment->phase * FLIGHTS + random_unit(foam->spray, x, 1));
        double height = random_real(foam->spray, x, 2, 1, 1 + surface->band * 0.5) *
                        (crests[x] - SPRAY_CREST) / (1 - SPRAY_CREST);
        int column = x + surface->heading * round_int(age * (4 + surface->band));
        int y = skyline[x] - 1 - round_int(height * 4 * age * (0.9 - age));
        /* Now and then a high wave throws a clot, which shrinks as it flies. */
        int size = 1 + (surface->band >= CLOT_BAND && x % 3 == 0 && age < 0.7);
        for (int i = 0; i < size * size; i++) {
            uint8_t *pixel = moment_pixel(moment, column + i % size, y - i / size);
            if (pixel && y < skyline[wrap_int(column, surface->width)] - 1) {
                *pixel = ink_of(RAMP_FOAM, age < 0.6 ? 2 : 1);
            }
        }
    }
}

/* A solid cap on the crest, shaded along its scalloped underside, and under that pale lace. */
static void draw_column(const Foam *foam, const Moment *moment, int x, int top, double cap,
                        double trail)
{
    int solid = round_int(cap * (1 + foam->deepest * lerp(0.16, 0.42, foam->lumps[x])));
    double lace = max_real(trail * foam->deepest, solid + 1);
    for (int down = 1; down < lace; down++) {
        if (down <= solid) {
            moment_paint(moment, x, top + down, ink_of(RAMP_FOAM, down < solid ? 2 : 1));
        } else if (!*canvas_at(&foam->holes, x, down)) {
            moment_paint(moment, x, top + down,
                         ink_of(RAMP_WATER, STEP_SUNLIT - (down > lace * 0.6)));
        }
    }
}

void foam_draw(const Foam *foam, const Moment *moment, const Canvas *mask)
{
    int width = mask->width;
    const int16_t *skyline = trace_skyline(moment, mask);
    const double *crests = measure_crests(moment, skyline);
    /* The lace thins out behind each crest. The first lap finds what trails across the join. */
    double fade = 1 / (8 + 5 * foam->amount * moment->surface->band);
    double trail = 0;
    for (int lap = 0; lap < 2; lap++) {
        for (int i = 0; i < width; i++) {
            int x = moment->surface->heading > 0 ? width - 1 - i : i;
            double cap = smoothstep(0.5 - foam->amount * 0.3, 0.85, crests[x]);
            trail = max_real(cap, trail - fade);
            if (lap) {
                draw_column(foam, moment, x, skyline[x], cap, trail);
            }
        }
    }
    draw_spray(foam, moment, skyline, crests);
}
