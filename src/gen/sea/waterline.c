#include "gen/sea/waterline.h"

#include <stdlib.h>

#include "paint/curve.h"
#include "paint/wrap.h"

/* Shares of the band. They add up to more than 1 because the three seldom peak together. */
static const double MAIN_WAVE_SHARE = 0.68, COUNTER_WAVE_SHARE = 0.24, WALK_SHARE = 0.2;
static const double LEAN = 0.2; /* of a wavelength that a pointed wave's front loses */
static const double CURL_LEAN = 0.6, CHOP_CALM = 0.6; /* of that, and of the counter wave lost */
static const double COUNTER_WAVE_RATIO = 1.7;         /* cycles for each of the main wave's */
static const double SWAY_WAVELENGTH = 96;             /* of the ripple that slides a walk's steps */

enum {
    PROFILE_STEPS = 1024 /* in one wavelength; a power of two */
};

/* From `column` on, the walk stands `rise` above rest. */
typedef struct {
    int column, rise;
} WalkStep;

typedef struct {
    WalkStep *steps;
    int count;
} RandomWalk;

Waterline waterline_new(Arena *arena, int width, int frames, int rest, int band)
{
    return (Waterline){width,
                       frames,
                       rest,
                       band,
                       rest,
                       rest,
                       ARENA_ARRAY(arena, int16_t, (size_t)width * (size_t)frames),
                       .heading = 1};
}

void waterline_set(const Waterline *line, int frame, const double *rises)
{
    int16_t *tops = waterline_tops(line, frame);
    int width = line->width;
    int lowest = line->rest + line->band;
    double rounding = line->band + 0.5;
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
static RandomWalk place_steps(Arena *arena, Stream stream, int width, double chance)
{
    RandomWalk walk = {ARENA_ARRAY(arena, WalkStep, width), 0};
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

static RandomWalk take_walk(Arena *arena, Stream stream, int width, double chance, int band)
{
    RandomWalk walk = place_steps(arena, stream, width, band ? chance : 0);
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
static void trace_walk(const Waterline *line, int frame, RandomWalk walk, const int *columns)
{
    int16_t *tops = waterline_tops(line, frame);
    for (int x = 0; x < line->width; x++) {
        tops[x] = (int16_t)line->rest;
    }
    for (int i = 0; i + 1 < walk.count; i++) {
        for (int x = columns[i]; x < columns[i + 1]; x++) {
            tops[wrap_int(x, line->width)] = (int16_t)(line->rest - walk.steps[i].rise);
        }
    }
}

void waterline_walk(const Waterline *line, Stream stream, double step_chance, double sway,
                    Arena *arena)
{
    int width = line->width;
    RandomWalk walk = take_walk(arena, stream, width, step_chance, line->band);
    int *columns = ARENA_ARRAY(arena, int, walk.count);
    double turns_per_pixel = (double)wave_cycles(width, SWAY_WAVELENGTH) / width;
    for (int frame = 0; frame < line->frames; frame++) {
        double phase = loop_phase(frame, line->frames);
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
        trace_walk(line, frame, walk, columns);
    }
}

/* Each step becomes a slope, and the whole is centred and scaled to swing from -1 to 1 at most. */
static double *smooth_walk(Arena *arena, Stream stream, int width, Swell swell)
{
    enum {
        BAND = 4,
        FINE = 1024 /* levels in a pixel */
    };
    Waterline walk = waterline_new(arena, width, 1, 0, BAND);
    waterline_walk(&walk, stream, swell.step_chance, 0, arena);
    int radius = clamp_int(round_int(swell.wavelength / 8), 1, width / 2);
    const float *smooth = waterline_smooth(arena, walk.tops, width, radius);
    for (int x = 0; x < width; x++) {
        walk.tops[x] = (int16_t)(smooth[x] * -FINE);
    }
    smooth = waterline_smooth(arena, walk.tops, width, radius);
    double *rises = ARENA_ARRAY(arena, double, width);
    double low = BAND;
    double high = -BAND;
    for (int x = 0; x < width; x++) {
        rises[x] = (double)smooth[x] / FINE;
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
    double lean = LEAN * (swell.chop * swell.chop + swell.curl * CURL_LEAN);
    double trough = 0.5 - lean * clamp_int(swell.speed, -1, 1);
    for (int i = 0; i < PROFILE_STEPS; i++) {
        double along = (double)i / PROFILE_STEPS;
        double climb = along < trough ? 1 - along / trough : (along - trough) / (1 - trough);
        double pointed = ease_in(climb) * lerp(0.7, 1, ease_in(climb));
        profile[i] = lerp(2 * smoothstep(0, 1, climb) - 1, 2.2 * pointed - 0.9,
                          swell.chop * sqrt(swell.chop));
    }
    return profile;
}

void waterline_waves(Waterline *line, Stream stream, Swell swell, Arena *arena)
{
    int width = line->width;
    double band = line->band;
    int cycles = wave_cycles(width, swell.wavelength);
    line->heading = swell.speed < 0 ? -1 : 1;
    line->peak_count = cycles;
    line->peaks = ARENA_ARRAY(arena, Peak, (size_t)cycles * (size_t)line->frames);
    const double *profile = wave_profile(arena, swell);
    /* As unit vectors, whose phase turns for two multiplications a column. */
    Point *counter_wave = ARENA_ARRAY(arena, Point, width);
    for (int x = 0; x < width; x++) {
        counter_wave[x] = heading_of((double)x * round_int(cycles * COUNTER_WAVE_RATIO) / width);
    }
    double counter_share = COUNTER_WAVE_SHARE * (1 - swell.chop * CHOP_CALM);
    const double *walk = smooth_walk(arena, stream, width, swell);
    double *rises = ARENA_ARRAY(arena, double, width);
    double steps_per_pixel = (double)cycles * PROFILE_STEPS / width;
    for (int frame = 0; frame < line->frames; frame++) {
        double travel = swell.speed * loop_phase(frame, line->frames);
        double phase = fraction(random_unit(stream, 0, 3) + travel);
        double start = (1 - phase) * PROFILE_STEPS;
        Point turn = heading_of(random_unit(stream, 1, 3) - travel);
        for (int x = 0; x < width; x++) {
            double main_rise = profile[(int)(start + x * steps_per_pixel) & (PROFILE_STEPS - 1)];
            double counter_rise = counter_wave[x].y * turn.x - counter_wave[x].x * turn.y;
            double rise =
                MAIN_WAVE_SHARE * main_rise + WALK_SHARE * walk[x] + counter_share * counter_rise;
            rises[x] = band * clamp_real(rise, -1, 1);
        }
        waterline_set(line, frame, rises);
        for (int i = 0; i < cycles; i++) {
            double x = (i + phase) * width / cycles;
            waterline_peaks(line, frame)[i] = (Peak){x, (1 + walk[min_int((int)x, width - 1)]) / 2};
        }
    }
}

void waterline_measure(Waterline *line)
{
    int16_t crest = INT16_MAX;
    int16_t trough = INT16_MIN;
    const int16_t *end = waterline_tops(line, line->frames);
    for (const int16_t *top = line->tops; top < end; top++) {
        crest = (int16_t)min_int(crest, *top);
        trough = (int16_t)max_int(trough, *top);
    }
    line->crest = crest;
    line->trough = trough;
}

float *waterline_smooth(Arena *arena, const int16_t *tops, int width, int radius)
{
    int span = 2 * radius + 1;
    int *sums =
        ARENA_ARRAY(arena, int, width + span); /* of all before, from `radius` to the left */
    for (int i = 1, x = wrap_int(-radius, width); i < width + span; x = 0) {
        for (int end = min_int(width, x + width + span - i); x < end; x++, i++) {
            sums[i] = sums[i - 1] + tops[x];
        }
    }
    float *means = ARENA_ARRAY(arena, float, width);
    for (int x = 0; x < width; x++) {
        means[x] = (float)(sums[x + span] - sums[x]) / (float)span;
    }
    return means;
}
