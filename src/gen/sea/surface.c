#include "gen/sea/surface.h"

#include <stdlib.h>
#include <string.h>

#include "paint/wave.h"

/* Shares of the band. They add up to more than 1 because the three seldom peak together. */
#define MAIN_WAVE_SHARE 0.68
#define COUNTER_WAVE_SHARE 0.24
#define WALK_SHARE 0.2

#define LEAN 0.2 /* the share of a wavelength that a pointed wave's front is shortened by */
#define COUNTER_WAVE_RATIO 1.7 /* cycles for each of the main wave's */
#define SWAY_WAVELENGTH 96.0   /* of the ripple that slides a walk's steps */

enum {
    PROFILE_STEPS = 1024 /* in one wavelength; a power of two */
};

/* From `column` on, the walk stands `rise` above rest. */
typedef struct {
    int column, rise;
} Step;

typedef struct {
    Step *steps;
    int count;
} Walk;

Surface waterline_new(Arena *arena, int width, int frames, int rest, int band)
{
    return (Surface){.width = width,
                     .frames = frames,
                     .rest = rest,
                     .band = band,
                     .crest = rest,
                     .trough = rest,
                     .heading = 1,
                     .tops = ARENA_ARRAY(arena, int16_t, (size_t)width * (size_t)frames)};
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

/* One wave from crest to crest, from -1 to 1. Chop bends a sine toward hollows that meet in points,
 * and makes the front steeper than the back. */
static const double *wave_profile(Arena *arena, Swell swell)
{
    double *profile = ARENA_ARRAY(arena, double, PROFILE_STEPS);
    double lean = LEAN * (swell.chop * swell.chop + swell.curl * 0.6);
    double trough = 0.5 - lean * clamp_int(swell.speed, -1, 1);
    for (int i = 0; i < PROFILE_STEPS; i++) {
        double along = (double)i / PROFILE_STEPS;
        double climb = along < trough ? 1 - along / trough : (along - trough) / (1 - trough);
        double pointed = climb * climb * lerp(0.7, 1, climb * climb);
        profile[i] = lerp(2 * smoothstep(0, 1, climb) - 1, 2.2 * pointed - 0.9,
                          swell.chop * sqrt(swell.chop));
    }
    return profile;
}

static void find_peaks(const Surface *surface, int frame, double phase, const double *walk)
{
    Peak *peaks = surface_peaks(surface, frame);
    for (int i = 0; i < surface->peak_count; i++) {
        double x = (i + phase) * surface->width / surface->peak_count;
        peaks[i] = (Peak){x, 0.5 + 0.5 * walk[(int)x % surface->width]};
    }
}

void surface_waves(Surface *surface, Stream stream, Swell swell, Arena *arena)
{
    int width = surface->width;
    double band = surface->band;
    int cycles = wave_cycles(width, swell.wavelength);
    surface->heading = swell.speed < 0 ? -1 : 1;
    surface->peak_count = cycles;
    surface->peaks = ARENA_ARRAY(arena, Peak, (size_t)cycles * (size_t)surface->frames);
    const double *profile = wave_profile(arena, swell);
    Wave counter_wave = wave_new(arena, width, round_int(cycles * COUNTER_WAVE_RATIO));
    double counter_share = COUNTER_WAVE_SHARE * (1 - swell.chop * 0.6);
    const double *walk = smooth_walk(arena, stream, width, swell);
    double *rises = ARENA_ARRAY(arena, double, width);
    double steps_per_pixel = (double)cycles * PROFILE_STEPS / width;
    for (int frame = 0; frame < surface->frames; frame++) {
        double travel = swell.speed * loop_phase(frame, surface->frames);
        double phase = fraction(random_unit(stream, 0, 3) + travel);
        double start = (1 - phase) * PROFILE_STEPS;
        wave_sample(&counter_wave, random_unit(stream, 1, 3) - travel, rises);
        for (int x = 0; x < width; x++) {
            double main_rise = profile[(int)(start + x * steps_per_pixel) & (PROFILE_STEPS - 1)];
            double rise =
                MAIN_WAVE_SHARE * main_rise + WALK_SHARE * walk[x] + counter_share * rises[x];
            rises[x] = band * clamp_real(rise, -1, 1);
        }
        surface_set(surface, frame, rises);
        find_peaks(surface, frame, phase, walk);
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

double *surface_smooth(Arena *arena, const int16_t *tops, int width)
{
    enum {
        RADIUS = 4
    };
    int16_t *wrapped = ARENA_ARRAY(arena, int16_t, width + 2 * RADIUS) + RADIUS;
    memcpy(wrapped - RADIUS, tops + width - RADIUS, RADIUS * sizeof *tops);
    memcpy(wrapped, tops, (size_t)width * sizeof *tops);
    memcpy(wrapped + width, tops, RADIUS * sizeof *tops);
    double *means = ARENA_ARRAY(arena, double, width);
    for (int x = 0; x < width; x++) {
        int sum = 0;
        for (int i = -RADIUS; i <= RADIUS; i++) {
            sum += wrapped[x + i];
        }
        means[x] = sum * (1.0 / (2 * RADIUS + 1));
    }
    return means;
}
