#include "gen/sea/strip.h"
#include "paint/flight.h"

enum {
    SPRAY_FLIGHTS = 3, /* in a loop */
    CLOT_BAND = 8,     /* pixels; higher waves throw clots */
    CREST_BLUR = 4,    /* pixels to each side */
};

static const double LUMP_WIDTH = 7;                     /* pixels, along the underside of a cap */
static const Point HOLE_GAP = {17, 4.6};                /* pixels between the holes of the lace */
static const double TOP_HOLE = 0.34, BOTTOM_HOLE = 0.5; /* their radii, as shares of that */
static const double THIN_CAP = 0.16, THICK_CAP = 0.42, PALE_LACE = 0.6; /* of the lace's rows */
static const double SPRAY_CREST = 0.62, FULL_CREST = 0.85; /* heights from trough to crest */
static const double SPRAY_CHANCE = 0.6, CAP_CREST = 0.5,
                    CAP_SPREAD = 0.3; /* the last by the amount */
static const double LACE_ROWS = 4, LACE_GAIN = 3,
                    LACE_SHARE = 0.6;                 /* by the amount, and of the band */
static const double TRAIL_LEAST = 8, TRAIL_BANDS = 5; /* pixels, and bands at the full amount */
static const double FRESH_SPRAY = 0.65;               /* of its flight */

/* Rows of ovals, which grow from `share` 0 at the top. Cut out of foam, they leave lace. */
static bool is_hole(int x, int down, int width, double share)
{
    double row = (down - 1.5) / HOLE_GAP.y;
    double column = (x + 0.5) * wave_cycles(width, HOLE_GAP.x) / width + floor(row) * GOLDEN;
    return length_of(fraction(column) - 0.5, fraction(row) - 0.5) <
           lerp(TOP_HOLE, BOTTOM_HOLE, share);
}

/* The wind tears a drop off a crest on a short arc. Now and then a high wave throws a clot, which
 * shrinks as it flies. */
static void draw_spray(const Strip *strip, Stream stream, const int16_t *skyline, int x,
                       double crest)
{
    const Waterline *line = strip->line;
    double age = fraction(strip->phase * SPRAY_FLIGHTS + random_unit(stream, x, 1));
    double height =
        random_real(stream, x, 2, 1, 1 + line->band / 2.0) * progress(SPRAY_CREST, 1, crest);
    Flight lob = flight_lob((Point){x, skyline[x] - 1}, line->heading * (4 + line->band), height);
    Point at = flight_after(lob, age).at;
    int size = 1 + (line->band >= CLOT_BAND && x % 3 == 0 && age < FRESH_SPRAY);
    if (round_int(at.y) < skyline[wrap_int(round_int(at.x), line->width)] - 1) {
        brush_box(&(Brush){strip->canvas, .ink = ink_of(RAMP_FOAM, 1 + (age < FRESH_SPRAY)),
                           .wrap = WRAP_X},
                  (Rect){round_int(at.x), round_int(at.y) + 1 - size, size, size});
    }
}

/* A solid cap on the crest, shaded along its scalloped underside, and under that pale lace. */
static void draw_column(const Canvas *canvas, int x, int top, int solid, double deepest,
                        double lace)
{
    int rows = min_int(max_int(ceil_int(lace), solid + 1), canvas->height - top);
    for (int down = 1; down < rows; down++) {
        Ink *pixel = canvas_at(canvas, x, top + down);
        if (is_water(*pixel) &&
            (down <= solid || !is_hole(x, down, canvas->width, down / deepest))) {
            *pixel = down <= solid ? ink_of(RAMP_FOAM, 1 + (down < solid))
                                   : ink_of(RAMP_WATER, STEP_SUNLIT - (down > lace * PALE_LACE));
        }
    }
}

void draw_foam(const Strip *strip, double amount, const Canvas *mask)
{
    Stream stream = stream_named(strip->seed, "foam");
    const Waterline *line = strip->line;
    int width = line->width;
    /* The first row of water in each column, lips included. */
    int16_t *skyline = arena_copy(strip->scratch, strip->tops, (size_t)width, sizeof *skyline);
    for (int y = min_int(mask->height, line->rest) - 1; y >= 0; y--) {
        const uint8_t *row = canvas_row(mask, y);
        for (int x = 0; x < width; x++) {
            skyline[x] = (int16_t)(row[x] ? y : skyline[x]);
        }
    }
    const float *smooth = waterline_smooth(strip->scratch, skyline, width, CREST_BLUR);
    double deepest =
        LACE_ROWS + amount * (LACE_GAIN + min_int(line->band, 3 * CLOT_BAND) * LACE_SHARE);
    double lumps = (double)wave_cycles(width, LUMP_WIDTH) / width;
    /* The lace thins out behind each crest. Some of it trails in across the join. */
    double trail_length = TRAIL_LEAST + TRAIL_BANDS * amount * line->band;
    double trail = 0;
    for (int i = -min_int(width, ceil_int(trail_length)); i < width; i++) {
        int x = i < 0 ? i + width : i;
        x = line->heading > 0 ? width - 1 - x : x;
        double crest = progress(line->trough + 0.75, line->crest, (double)smooth[x]);
        double cap = smoothstep(CAP_CREST - amount * CAP_SPREAD, FULL_CREST, crest);
        trail = max_real(cap, trail - 1 / trail_length);
        if (i >= 0 && trail > 0) {
            double lump = cap <= 0 ? 0
                                   : ease_arch(fraction(x * lumps)) *
                                         random_real(stream, (int)(x * lumps), 3, 0.3, 1);
            int solid = round_int(cap * (1 + deepest * lerp(THIN_CAP, THICK_CAP, lump)));
            draw_column(strip->canvas, x, skyline[x], solid, deepest, trail * deepest);
        }
        if (i >= 0 && crest > SPRAY_CREST && random_chance(stream, x, 0, amount * SPRAY_CHANCE)) {
            draw_spray(strip, stream, skyline, x, crest);
        }
    }
}
