#include "gen/sea/light.h"

#include <stdlib.h>

#include "gen/sea/wave.h"
#include "raster/noise.h"

enum {
    TAIL_GAP = 1,
    TAIL_MAX = 2,
};

#define STREAK_GROUP 22.0 /* pixels over which neighbouring streaks are of a like length */
#define STREAK_SHORTEST 0.3
#define STREAK_LONGEST 1.0

typedef struct {
    int column, tail;
    double length, phase;
} Streak;

/* A shaft is a bundle of strands, which stay in place and take their lengths from it as it sways.
 */
typedef struct {
    double middle, radius, length, phase;
} Shaft;

typedef struct {
    int column, width;
    double shares[TONES_MAX]; /* of the shaft's length, for each tone */
    double phase;
} Strand;

struct Light {
    LightSpec spec;
    LightSpace space;
    double slope; /* columns for each row */
    Streak *streaks;
    int streak_count;
    Shaft *shafts;
    int shaft_count;
    Strand *strands;
    int strand_count;
};

static void add_streak(Arena *arena, Stream stream, Light *light, int column)
{
    int groups = wave_cycles(light->space.width, STREAK_GROUP);
    double group = noise_line(stream, (double)column * groups / light->space.width, 1, groups);
    double share = lerp(group, random_unit(stream, column, 2), 0.45);
    bool has_tail = random_chance(stream, column, 3, light->spec.tail_chance);
    *ARENA_PUSH(arena, light->streaks, light->streak_count) = (Streak){
        .column = column,
        .tail = has_tail ? random_int(stream, column, 4, 1, TAIL_MAX) : 0,
        .length = light->spec.length *
                  lerp(STREAK_SHORTEST, STREAK_LONGEST, smoothstep(0.15, 0.85, share)),
        .phase = random_unit(stream, column, 5),
    };
}

static void place_streaks(Arena *arena, Stream stream, Light *light)
{
    for (int x = 0; x < light->space.width; x++) {
        if (random_chance(stream, x, 0, light->spec.chance)) {
            add_streak(arena, stream, light, x);
        }
    }
    if (light->streak_count == 0 && light->spec.chance > 0) {
        add_streak(arena, stream, light, random_int(stream, 0, 6, 0, light->space.width - 1));
    }
}

/* Large, small and middling shafts take turns, so that no seed gives an even comb. */
static void place_shafts(Arena *arena, Stream stream, Light *light)
{
    static const double sizes[] = {1, 0.55, 0.85, 0.45, 0.72};
    int width = light->space.width;
    double breadth = min_real(12 + light->spec.length * 0.3, width * 0.6);
    light->shaft_count = wave_cycles(width, breadth * 0.78 / light->spec.density);
    light->shafts = ARENA_ARRAY(arena, Shaft, light->shaft_count);
    double start = random_unit(stream, 0, 0) * width;
    for (int i = 0; i < light->shaft_count; i++) {
        double size = sizes[i % COUNT_OF(sizes)] * random_real(stream, i, 1, 0.9, 1);
        double place = i + random_real(stream, i, 2, -0.25, 0.25);
        light->shafts[i] = (Shaft){.middle = start + place * width / light->shaft_count,
                                   .radius = max_real(3, breadth * size * 0.62),
                                   .length = light->spec.length * lerp(0.4, 1, size),
                                   .phase = i * 0.382 + random_real(stream, i, 3, 0, 0.3)};
    }
}

/* Long and short strands take turns, which frays the end of a shaft. */
static void place_strands(Arena *arena, Stream stream, Light *light)
{
    int widest = clamp_int(4 + light->spec.length / 28, 4, 16);
    for (int x = 0, i = 0; x < light->space.width; i++) {
        Strand *strand = ARENA_PUSH(arena, light->strands, light->strand_count);
        strand->column = x;
        bool gap = i % 2;
        int width = random_int(stream, i, 4, gap ? 2 : 3, gap ? widest / 2 : widest);
        strand->width = min_int(width, light->space.width - x);
        strand->phase = random_unit(stream, i, 5);
        for (int tone = 0; tone < TONES_MAX; tone++) {
            double luck = random_unit(stream, i, 6 + tone);
            strand->shares[tone] =
                gap ? lerp(0.42, 0.72, random_unit(stream, i, 6)) : lerp(0.82, 1, luck);
        }
        x += strand->width;
    }
}

const Light *light_new(Arena *arena, Stream stream, LightSpec spec, LightSpace space)
{
    Light *light = ARENA_NEW(arena, Light);
    *light = (Light){.spec = spec, .space = space, .slope = spec.kind == LIGHT_STREAKS ? 1 : 0.5};
    if (spec.angle != AUTO) {
        light->slope = sin_turns(spec.angle / 360) / cos_turns(spec.angle / 360);
    }
    if (spec.kind == LIGHT_STREAKS) {
        place_streaks(arena, stream, light);
    } else {
        place_shafts(arena, stream, light);
        place_strands(arena, stream, light);
    }
    return light;
}

int light_rows(const Light *light, int trough)
{
    int start =
        light->spec.kind == LIGHT_STREAKS ? trough + TAIL_GAP + TAIL_MAX : light->space.rest + 1;
    return min_int(start + 1 + light->spec.length, light->space.height);
}

double light_work(LightSpec spec, int width, int height)
{
    double strokes = spec.kind == LIGHT_STREAKS ? spec.chance * width : 0;
    return 4 * strokes * min_int(spec.length, height) * (spec.thickness + 2);
}

/* From 1 - shimmer to 1, once in a loop. */
static double pulse(const Light *light, double phase)
{
    return 1 - light->spec.shimmer * (0.5 + 0.5 * sin_turns(phase));
}

static void cast_streak(const Light *light, const Streak *streak, double phase, const int16_t *tops,
                        const Canvas *map)
{
    int length = max_int(2, round_int(streak->length * pulse(light, phase + streak->phase)));
    int end = length + (streak->tail ? TAIL_GAP + streak->tail : 0);
    int top = tops[streak->column] + 1;
    /* A shallow slope needs a run of pixels in each row to stay one line. */
    int run = max_int(1, ceil_int(fabs(light->slope) - 0.01));
    for (int step = 0; step < end && top + step < map->height; step++) {
        if (step >= length && step < length + TAIL_GAP) {
            continue;
        }
        int left = max_int(1, length - step);
        uint8_t tone = (uint8_t)divide_up(left * light->space.tones, length);
        int from = streak->column + round_int(step * light->slope);
        int to = from + run - 1 + divide_up(left * light->spec.thickness, length);
        for (int column = from; column < to; column++) {
            int x = wrap_int(column, map->width);
            uint8_t *pixel = canvas_at(map, x, top + step);
            if (top + step > tops[x] && *pixel < tone) {
                *pixel = tone;
            }
        }
    }
}

/* For each tone and each column at rest, how far down the shafts reach before they fray. */
static void spread_shafts(const Light *light, double phase, double *const *lengths)
{
    int width = light->space.width;
    for (const Shaft *shaft = light->shafts; shaft < light->shafts + light->shaft_count; shaft++) {
        double sway = light->spec.shimmer * shaft->radius * 0.5 * cos_turns(phase + shaft->phase);
        double middle = shaft->middle + sway;
        double length = shaft->length * lerp(1, pulse(light, phase + shaft->phase), 0.45);
        for (int tone = 0; tone < light->space.tones; tone++) {
            /* Brighter tones make a narrower and shorter core. */
            double core = 1 - (double)tone / light->space.tones;
            double radius = shaft->radius * lerp(0.6, 1, core);
            int first = ceil_int(middle - radius);
            for (int column = first, x = wrap_int(first, width); column < middle + radius;
                 column++) {
                double off = (column - middle) / radius;
                double reach = length * core * (1 - off * off * fabs(off));
                lengths[tone][x] = max_real(lengths[tone][x], reach);
                x = x + 1 < width ? x + 1 : 0;
            }
        }
    }
}

/* For each tone, the first unlit row of each column at rest. The row is given twice over, so that
 * a slanted copy needs no wrapping. */
static void find_ends(const Light *light, double phase, int16_t *const *ends, Arena *scratch)
{
    int width = light->space.width;
    double *lengths[TONES_MAX];
    for (int tone = 0; tone < TONES_MAX; tone++) {
        lengths[tone] = ARENA_ARRAY(scratch, double, width);
    }
    spread_shafts(light, phase, lengths);
    for (int i = 0; i < light->strand_count; i++) {
        const Strand *strand = &light->strands[i];
        int middle = strand->column + strand->width / 2;
        if (lengths[0][middle] == 0) {
            continue;
        }
        double flicker = lerp(1, pulse(light, strand->phase - phase), 0.3);
        for (int tone = 0; tone < light->space.tones; tone++) {
            int length = ceil_int(lengths[tone][middle] * strand->shares[tone] * flicker);
            for (int x = strand->column; length && x < strand->column + strand->width; x++) {
                int point = abs(x - middle) * (1 + length / 8) * 2 / strand->width;
                int end = min_int(light->space.rest + 2 + length - point, light->space.height);
                ends[tone][x] = ends[tone][x + width] = (int16_t)end;
            }
        }
    }
}

static void cast_shafts(const Light *light, double phase, const int16_t *tops, const Canvas *map,
                        Arena *scratch)
{
    int width = map->width;
    int16_t *ends[TONES_MAX];
    for (int tone = 0; tone < TONES_MAX; tone++) {
        ends[tone] = ARENA_ARRAY(scratch, int16_t, 2 * width);
    }
    find_ends(light, phase, ends, scratch);
    int top = map->height;
    for (int x = 0; x < width; x++) {
        top = min_int(top, tops[x] + 1);
    }
    int bottom = min_int(map->height, light_rows(light, 0));
    for (int y = top; y < bottom; y++) {
        int shift = wrap_int(-round_int((y - light->space.rest) * light->slope), width);
        const int16_t *slanted[TONES_MAX];
        for (int tone = 0; tone < TONES_MAX; tone++) {
            slanted[tone] = ends[tone] + shift;
        }
        uint8_t *restrict row = canvas_row(map, y);
        int16_t here = (int16_t)y;
        for (int x = 0; x < width; x++) {
            int16_t lit = 0;
            for (int tone = 0; tone < TONES_MAX; tone++) {
                lit = (int16_t)(lit + (here < slanted[tone][x]));
            }
            row[x] = (uint8_t)(here > tops[x] ? lit : 0);
        }
    }
}

void light_cast(const Light *light, double phase, const int16_t *tops, const Canvas *map,
                Arena *scratch)
{
    if (light->spec.kind == LIGHT_SHAFTS) {
        cast_shafts(light, phase, tops, map, scratch);
    }
    for (int i = 0; i < light->streak_count; i++) {
        cast_streak(light, &light->streaks[i], phase, tops, map);
    }
}
