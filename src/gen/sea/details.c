#include "gen/sea/details.h"

#include "raster/dither.h"
#include "raster/noise.h"

/* Pixels of water for each one, at the full amount. */
#define GLINT_AREA 130.0
#define MOTE_AREA 150.0

#define GLINT_LIFE 0.6     /* the share of the loop in which one shows */
#define GLINT_DEPTH_MAX 96 /* rows that they are spread over */

static int depth_of(const Moment *moment)
{
    return moment->canvas->height - moment->surface->rest;
}

void draw_glints(const Moment *moment, Stream stream, double amount)
{
    const Surface *surface = moment->surface;
    int rows = min_int(depth_of(moment), GLINT_DEPTH_MAX);
    int count = ceil_int(amount * surface->width * rows / GLINT_AREA);
    for (int i = 0; i < count; i++) {
        /* The golden ratio spreads their births and depths evenly. The first is always in view. */
        double age = fraction(moment->phase + 0.3 + i * 0.618) / GLINT_LIFE;
        if (age >= 1) {
            continue;
        }
        int x = floor_int((i + random_unit(stream, i, 0)) * surface->width / count);
        double deep = fraction(i * 0.755 + random_real(stream, i, 1, 0, 0.3));
        deep *= deep;
        double ride = (moment->tops[x] - surface->rest) * (1 - deep) * (1 - deep);
        int y = surface->rest + round_int(2 + deep * (rows - 3) * 0.9 + ride);
        double longest = random_real(stream, i, 2, 3, 8) * (1 + deep);
        int length = min_int(round_int(longest * 4 * age * (1 - age)), surface->width / 2);
        for (int along = 0; along < length; along++) {
            moment_lighten(moment, x + along - length / 2, y, 1);
        }
    }
}

void draw_motes(const Moment *moment, Stream stream, double amount, int top)
{
    enum {
        MARGIN = 3 /* rows that keep a mote's whole path in view */
    };
    int width = moment->canvas->width;
    int rows = moment->canvas->height - top;
    int margin = min_int(MARGIN, (rows - 1) / 2);
    int count = ceil_int(amount * width * rows / MOTE_AREA);
    for (int i = 0; i < count; i++) {
        double turn = moment->phase + random_unit(stream, i, 0);
        double swing = sin_turns(turn);
        double lift = cos_turns(turn);
        double home = (i + random_unit(stream, i, 1)) * width / count;
        int x = round_int(home + swing * random_real(stream, i, 2, 1, 3));
        int y = top + random_int(stream, i, 3, margin, rows - 1 - margin) +
                round_int(lift * margin * 0.45);
        bool large = i % 5 == 2;
        bool bright = fraction(turn + random_unit(stream, i, 4)) < 0.5;
        moment_lighten(moment, x, y, 1 + bright + large);
        for (int side = -1; large && bright && side <= 1; side += 2) {
            moment_lighten(moment, x + side, y, 1);
            moment_lighten(moment, x, y + side, 1);
        }
    }
}

Caustics caustics_new(Arena *arena, Stream stream, double amount, int width)
{
    int meshes = wave_cycles(width, 23);
    return (Caustics){stream, amount, wave_new(arena, width, meshes),
                      wave_new(arena, width, max_int(meshes * 3 / 5, 1) + (meshes == 1)),
                      wave_new(arena, width, wave_cycles(width, 90))};
}

/* Wavy threads, each in the opposite phase to the last, so that they meet and close into cells.
 * They show in drifting patches, which shrink with depth. */
void draw_caustics(const Moment *moment, const Caustics *caustics)
{
    enum {
        THREAD_GAP = 5
    };
    int width = moment->canvas->width;
    int depth = depth_of(moment);
    int first = depth / 8;
    int threads = max_int(2, round_int(depth * 0.6 / THREAD_GAP));
    double *bends = ARENA_ARRAY(moment->scratch, double, 2 * width);
    double *glows = bends + width;
    Stream stream = caustics->stream;
    for (int i = 0; i < threads; i++) {
        memset(bends, 0, 2 * (size_t)width * sizeof *bends);
        double drift = noise_line(stream, i / 3.0, 0, 0);
        wave_add(&caustics->mesh, i * 0.5 + drift * 0.6 + moment->phase, THREAD_GAP * 0.42, bends);
        wave_add(&caustics->ripple, random_unit(stream, i, 1) - moment->phase, 1.1, bends);
        wave_add(&caustics->patches,
                 random_unit(stream, 0, 2) + i * 0.06 + 0.1 * sin_turns(moment->phase), 0.7, glows);
        wave_add(&caustics->ripple, drift * 2 + moment->phase, 0.3, glows);
        double cut = lerp(0.7, -0.9, caustics->amount) + 1.1 * i / threads;
        double row = moment->surface->rest + first + i * THREAD_GAP + THREAD_GAP;
        for (int x = 0; x < width; x++) {
            if (glows[x] > cut) {
                int y = (int)(row + bends[x]);
                moment_lighten(moment, x, y, 1);
                if (glows[x] > cut + 0.5 && fabs(bends[x]) > THREAD_GAP * 0.3) {
                    moment_lighten(moment, x, y + (bends[x] > 0 ? 1 : -1), 1);
                }
            }
        }
    }
}

/* From 0 at the frame's lowest column to 1 at its highest. */
static double *measure_crests(const Moment *moment)
{
    enum {
        RADIUS = 3
    };
    int width = moment->canvas->width;
    int high = moment->tops[0];
    int low = high;
    for (int x = 0; x < width; x++) {
        high = min_int(high, moment->tops[x]);
        low = max_int(low, moment->tops[x]);
    }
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

static void put_on_water(const Moment *moment, int x, int y, Ink ink)
{
    uint8_t *pixel = moment_pixel(moment, x, y);
    if (pixel && is_water(*pixel)) {
        *pixel = ink;
    }
}

/* Drops leave the crests on short arcs, a few times in each loop. */
static void draw_spray(const Moment *moment, Stream stream, const double *crests, double amount)
{
    enum {
        FLIGHTS = 3
    };
    int width = moment->canvas->width;
    for (int x = 0; x < width; x++) {
        if (crests[x] < 0.72 || !random_chance(stream, x, 0, amount * 0.5)) {
            continue;
        }
        double age = fraction(moment->phase * FLIGHTS + random_unit(stream, x, 1));
        double height = random_real(stream, x, 2, 1, 1 + moment->surface->band * 0.6) *
                        (crests[x] - 0.72) / 0.28;
        int column = wrap_int(x + round_int(age * 5), width);
        int y = moment->tops[column] - 1 - round_int(height * 4 * age * (1 - age));
        uint8_t *pixel = moment_pixel(moment, column, y);
        if (pixel && y < moment->tops[column] - 1) {
            *pixel = ink_of(RAMP_FOAM, age < 0.6 ? 2 : 1);
        }
    }
}

void draw_foam(const Moment *moment, Stream stream, double amount)
{
    int width = moment->canvas->width;
    const double *crests = measure_crests(moment);
    double thickest = 2 + amount * (2 + min_int(moment->surface->band, 24) * 0.6);
    int lumps = wave_cycles(width, 4.5);
    for (int x = 0; x < width; x++) {
        double cap = smoothstep(0.75 - amount * 0.65, 1.05, crests[x]);
        if (cap == 0) {
            continue;
        }
        double along = (double)x * lumps / width;
        double solid = cap * thickest * lerp(0.3, 0.75, noise_line(stream, along, 0, lumps));
        double lace = cap * thickest * 2.2;
        for (int down = 1; down < lace; down++) {
            int y = moment->tops[x] + down;
            if (down < solid + 1) {
                put_on_water(moment, x, y, ink_of(RAMP_FOAM, down < solid ? 2 : 1));
            } else if (noise_plane(stream, along, y / 2.0, lumps, 0) >
                       lerp(0.35, 0.9, down / lace)) {
                put_on_water(moment, x, y,
                             down < lace * 0.6 ? ink_of(RAMP_FOAM, 0)
                                               : ink_of(RAMP_WATER, STEP_SUNLIT));
            }
        }
    }
    draw_spray(moment, stream_branch(stream, 0), crests, amount);
}

/* Rows are strong and weak in turn. Each has a solid core and ends that thin out by dither. */
void draw_reflection(const Moment *moment, Stream stream, int middle, int breadth)
{
    int width = moment->canvas->width;
    int rest = moment->surface->rest;
    int rows = max_int(2, min_int(depth_of(moment) * 9 / 10, breadth * 3));
    for (int down = -moment->surface->band; down < rows; down++) {
        double deep = (double)max_int(down, 0) / rows;
        bool strong = down % 2 == 0;
        int pair = (down + 2 * moment->surface->band) / 2;
        double swell =
            sin_turns(moment->phase + pair * 0.31 + random_real(stream, pair, 0, 0, 0.4));
        double sway =
            sin_turns(moment->phase * 2 - pair * 0.19 + random_real(stream, pair, 1, 0, 0.3));
        double radius = breadth * 0.5 * (1.15 - deep * 0.75) * (1 + swell * lerp(0.2, 0.5, deep)) *
                        (strong ? 1 : 0.8);
        double centre = middle + sway * breadth * lerp(0.04, 0.18, deep);
        double power =
            (strong ? 2.4 : 1.5) * (1 - deep) * (strong ? 1 : 1 - deep) + (strong ? 0.6 : 0);
        radius = clamp_real(radius, 1, width * 0.4);
        int y = rest + down;
        for (int x = ceil_int(centre - radius * 1.25); x < centre + radius * 1.25; x++) {
            double off = fabs(x + 0.5 - centre) / radius;
            double light = power * (1 - off * off);
            int column = dither_column(wrap_int(x, width), width);
            /* Halving y keeps the dither's columns staggered on rows of one strength. */
            double threshold = dither_threshold(column, y / 2);
            if (light - 1.3 > threshold * 0.5) {
                put_on_water(moment, x, y, ink_of(RAMP_SUN, 2));
            } else if (light > threshold * 0.8) {
                put_on_water(moment, x, y, ink_of(RAMP_SUN, 0));
            } else if (power > 0.25) {
                moment_lighten(moment, x, y, 1);
            }
        }
    }
}
