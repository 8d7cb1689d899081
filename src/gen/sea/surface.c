#include "gen/sea/surface.h"

#include <stdlib.h>

#include "gen/sea/wave.h"

/* Shares of the band. They add up to more than 1 because the three seldom peak together. */
#define MAIN_WAVE_SHARE 0.68
#define COUNTER_WAVE_SHARE 0.24
#define WALK_SHARE 0.2

#define LEAN 0.45              /* how much steeper a pointed wave is in front than behind */
#define COUNTER_WAVE_RATIO 1.7 /* cycles for each of the main wave's */
#define SWAY_WAVELENGTH 96.0   /* of the ripple that slides a walk's steps */

/* From `column` on, the walk stands `rise` above rest. */
typedef struct {
    int column, rise;
} Step;

typedef struct {
    Step *steps;
    int count;
} Walk;

Surface surface_new(Arena *arena, int width, int frames, int rest, int band)
{
    return (Surface){width,
                     frames,
                     rest,
                     band,
                     rest,
                     rest,
                     ARENA_ARRAY(arena, int16_t, (size_t)width * (size_t)frames)};
}

void surface_set(const Surface *surface, int frame, const double *rises)
{
    int16_t *tops = surface_tops(surface, frame);
    int width = surface->width;
    int lowest = surface->rest + surface->band;
    double rounding = surface->band + 0.5;
    for (int x = 0; x < width; x++) {
        tops[x] = (int16_t)(lowest - (int)(rises[x] + rounding));
    }
    /* A bump or a pit of one pixel reads as dirt on the line. */
    for (int x = 0, before = tops[width - 1]; x < width; before = tops[x++]) {
        if (before == tops[x + 1 < width ? x + 1 : 0] && abs(tops[x] - before) == 1) {
            tops[x] = (int16_t)before;
        }
    }
}

/* Closing takes an even number of steps, and a walk that may step at all has at least two. */
static Walk place_steps(Arena *arena, Stream stream, int width, double chance)
{
    Walk walk = {ARENA_ARRAY(arena, Step, width), 0};
    for (int x = 0; x < width; x++) {
        if (random_chance(stream, x, 0, chance)) {
            walk.steps[walk.count++].column = x;
        }
    }
    walk.count -= walk.count % 2;
    if (walk.count == 0 && chance > 0) {
        walk.steps[0].column = random_int(stream, 0, 1, 0, width / 2 - 1);
        walk.steps[1].column = walk.steps[0].column + width / 2;
        walk.count = 2;
    }
    return walk;
}

static Walk take_walk(Arena *arena, Stream stream, int width, double chance, int band)
{
    Walk walk = place_steps(arena, stream, width, band ? chance : 0);
    for (int i = 0, rise = 0; i < walk.count; i++) {
        /* The odds of a walk that is known to end where it began. */
        int left = walk.count - i;
        bool up = random_chance(stream, i, 2, (left - rise) / (2.0 * left));
        rise += rise == -band || (up && rise < band) ? 1 : -1;
        walk.steps[i].rise = rise;
    }
    return walk;
}

/* `columns` says where each step now lies: in order, and less than a width from first to last. */
static void trace_walk(const Surface *surface, int frame, Walk walk, const int *columns)
{
    int16_t *tops = surface_tops(surface, frame);
    for (int x = 0; x < surface->width; x++) {
        tops[x] = (int16_t)surface->rest;
    }
    for (int i = 0; i + 1 < walk.count; i++) {
        for (int x = columns[i]; x < columns[i + 1]; x++) {
            tops[wrap_int(x, surface->width)] = (int16_t)(surface->rest - walk.steps[i].rise);
        }
    }
}

void surface_walk(const Surface *surface, Stream stream, double step_chance, double sway,
                  Arena *arena)
{
    int width = surface->width;
    Walk walk = take_walk(arena, stream, width, step_chance, surface->band);
    int *columns = ARENA_ARRAY(arena, int, walk.count);
    double turns_per_pixel = (double)wave_cycles(width, SWAY_WAVELENGTH) / width;
    for (int frame = 0; frame < surface->frames; frame++) {
        double phase = loop_phase(frame, surface->frames);
        for (int i = 0; i < walk.count; i++) {
            int column = walk.steps[i].column;
            columns[i] = column + round_int(sway * sin_turns(column * turns_per_pixel - phase));
        }
        /* A step pushes the next one along. The second lap carries a push across the join. */
        for (int i = 1; i < 2 * walk.count; i++) {
            int at = i % walk.count;
            int before = at ? columns[at - 1] : columns[walk.count - 1] - width;
            columns[at] = max_int(columns[at], before + 1);
        }
        trace_walk(surface, frame, walk, columns);
    }
}

/* Each step becomes a slope, and the whole is centred and scaled to swing from -1 to 1 at most. */
static double *smooth_walk(Arena *arena, Stream stream, int width, Swell swell)
{
    enum {
        BAND = 4,
        PASSES = 2
    };
    Walk walk = take_walk(arena, stream, width, swell.step_chance, BAND);
    double *rises = ARENA_ARRAY(arena, double, width);
    for (int i = 0; i + 1 < walk.count; i++) {
        for (int x = walk.steps[i].column; x < walk.steps[i + 1].column; x++) {
            rises[x] = walk.steps[i].rise;
        }
    }
    int radius = clamp_int(round_int(swell.wavelength / 8), 1, width / 2);
    for (int pass = 0; pass < PASSES; pass++) {
        const double *rough = arena_copy(arena, rises, (size_t)width, sizeof *rises);
        double sum = 0;
        for (int x = -radius; x <= radius; x++) {
            sum += rough[wrap_int(x, width)];
        }
        for (int x = 0; x < width; x++) {
            rises[x] = sum / (2 * radius + 1);
            sum += rough[wrap_int(x + radius + 1, width)] - rough[wrap_int(x - radius, width)];
        }
    }
    double low = BAND;
    double high = -BAND;
    for (int x = 0; x < width; x++) {
        low = min_real(low, rises[x]);
        high = max_real(high, rises[x]);
    }
    for (int x = 0; x < width; x++) {
        rises[x] = (2 * rises[x] - low - high) / max_real(high - low, 1);
    }
    return rises;
}

/* Bends a sine's value toward a row of arches that meet in points. */
static double sharpen(double sine, double chop)
{
    return lerp(sine, 1.15 - sqrt(2.002 - 2 * sine), chop);
}

void surface_waves(const Surface *surface, Stream stream, Swell swell, Arena *arena)
{
    int width = surface->width;
    double band = surface->band;
    int cycles = wave_cycles(width, swell.wavelength);
    Wave main_wave = wave_new(arena, width, cycles);
    Wave counter_wave = wave_new(arena, width, round_int(cycles * COUNTER_WAVE_RATIO));
    const double *walk = smooth_walk(arena, stream, width, swell);
    double *rises = ARENA_ARRAY(arena, double, width);
    double *counters = ARENA_ARRAY(arena, double, width);
    double *leans = ARENA_ARRAY(arena, double, width);
    double lean = swell.chop * LEAN * clamp_int(swell.speed, -1, 1);
    for (int frame = 0; frame < surface->frames; frame++) {
        double travel = swell.speed * loop_phase(frame, surface->frames);
        double phase = random_unit(stream, 0, 3) + travel;
        wave_sample(&main_wave, phase, rises);
        wave_sample(&main_wave, phase + 0.25, leans);
        wave_sample(&counter_wave, random_unit(stream, 1, 3) - travel, counters);
        for (int x = 0; x < width; x++) {
            double main_rise = sharpen(rises[x], swell.chop) - lean * leans[x] * rises[x];
            double rise = MAIN_WAVE_SHARE * main_rise + WALK_SHARE * walk[x] +
                          COUNTER_WAVE_SHARE * (1 - swell.chop / 3) * counters[x];
            rises[x] = band * clamp_real(rise, -1, 1);
        }
        surface_set(surface, frame, rises);
    }
}

void surface_measure(Surface *surface)
{
    int16_t crest = INT16_MAX;
    int16_t trough = INT16_MIN;
    const int16_t *end = surface_tops(surface, surface->frames);
    for (const int16_t *top = surface->tops; top < end; top++) {
        crest = (int16_t)min_int(crest, *top);
        trough = (int16_t)max_int(trough, *top);
    }
    surface->crest = crest;
    surface->trough = trough;
}
