#include "gen/sea/light.h"

#include <stdlib.h>

#include "paint/noise.h"
#include "paint/wave.h"

enum {
    TAIL_GAP = 1,
    TAIL_MAX = 2,
};

#define STREAK_GROUP 22.0   /* pixels over which neighbouring streaks are of a like length */
#define STREAK_SHORTEST 0.3 /* against the longest */

/* The shares of a shaft's width and length that ever brighter tones shrink toward. */
#define CORE_WIDTH 0.45
#define CORE_LENGTH 0.12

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
    int *strand_at; /* for each column, the strand whose middle it is, or -1 */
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
        .length = light->spec.length * lerp(STREAK_SHORTEST, 1, smoothstep(0.15, 0.85, share)),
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
    double breadth = min_real(11 + light->spec.length * 0.24, width * 0.6);
    light->shaft_count = wave_cycles(width, breadth * 0.9 / light->spec.density);
    light->shafts = ARENA_ARRAY(arena, Shaft, light->shaft_count);
    double start = random_unit(stream, 0, 0) * width;
    for (int i = 0; i < light->shaft_count; i++) {
        double size = sizes[i % COUNT_OF(sizes)] * random_real(stream, i, 1, 0.9, 1);
        double place = i + random_real(stream, i, 2, -0.25, 0.25);
        light->shafts[i] = (Shaft){.middle = start + place * width / light->shaft_count,
                                   .radius = max_real(3, breadth * size * 0.58),
                                   .length = light->spec.length * lerp(0.5, 1, size),
                                   .phase = i * (1 - GOLDEN) + random_real(stream, i, 3, 0, 0.3)};
    }
}

/* Long and short strands take turns, which frays the end of a shaft. */
static void place_strands(Arena *arena, Stream stream, Light *light)
{
    int widest = clamp_int(4 + light->spec.length / 28, 4, 16);
    light->strand_at = ARENA_ARRAY(arena, int, light->space.width);
    for (int x = 0, i = 0; x < light->space.width; i++) {
        Strand *strand = ARENA_PUSH(arena, light->strands, light->strand_count);
        strand->column = x;
        bool gap = i % 2;
        int width = random_int(stream, i, 4, gap ? 2 : 3, gap ? widest / 2 : widest);
        strand->width = min_int(width, light->space.width - x);
        strand->phase = random_unit(stream, i, 5);
        /* In brighter tones the gaps cut higher, which streaks the core. */
        double cut = random_real(stream, i, 6, 0.2, 0.65);
        for (int tone = 0; tone < TONES_MAX; tone++) {
            strand->shares[tone] = gap ? cut / (1 + tone * 0.55)
                                       : random_real(stream, i, 6 + tone, 0.72 - tone * 0.08, 1);
        }
        for (int along = 0; along < strand->width; along++) {
            light->strand_at[x++] = along == strand->width / 2 ? i : -1;
        }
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
    double per_row = 0.999 / length; /* a little under, so that rounding never adds a tone */
    int top = tops[streak->column] + 1;
    /* A shallow slope needs a run of pixels in each row to stay one line. */
    int run = max_int(1, ceil_int(fabs(light->slope) - 0.01));
    for (int step = 0; step < end && top + step < map->height; step++) {
        if (step >= length && step < length + TAIL_GAP) {
            continue;
        }
        int left = max_int(1, length - step);
        uint8_t tone = (uint8_t)ceil_int(left * light->space.tones * per_row);
        int from = streak->column + round_int(step * light->slope);
        int to = from + run - 1 + ceil_int(left * light->spec.thickness * per_row);
        for (int column = from; column < to; column++) {
            int x = wrap_int(column, map->width);
            uint8_t *pixel = canvas_at(map, x, top + step);
            if (top + step > tops[x] && *pixel < tone) {
                *pixel = tone;
            }
        }
    }
}

/* Raises each pixel under water to the fainter of its two neighbours in the row. */
static void merge_streaks(const Canvas *map, const int16_t *tops, Arena *scratch)
{
    int width = map->width;
    uint8_t *restrict wrapped = ARENA_ARRAY(scratch, uint8_t, width + 2);
    for (int y = 0; y < map->height; y++) {
        uint8_t *restrict row = canvas_row(map, y);
        memcpy(wrapped + 1, row, (size_t)width);
        wrapped[0] = row[width - 1];
        wrapped[width + 1] = row[0];
        for (int x = 0; x < width; x++) {
            uint8_t between = wrapped[x] < wrapped[x + 2] ? wrapped[x] : wrapped[x + 2];
            between &= (uint8_t) - ((int16_t)y > tops[x]);
            row[x] = row[x] > between ? row[x] : between;
        }
    }
}

/* Lengthens each tone of the strands whose middles the shaft covers. */
static void spread_shaft(const Light *light, const Shaft *shaft, double phase,
                         double (*reaches)[TONES_MAX])
{
    int width = light->space.width;
    double sway = light->spec.shimmer * shaft->radius * 0.5 * cos_turns(phase + shaft->phase);
    double middle = shaft->middle + sway;
    double length = shaft->length * lerp(1, pulse(light, phase + shaft->phase), 0.45);
    int first = ceil_int(middle - shaft->radius);
    for (int column = first, x = wrap_int(first, width); column < middle + shaft->radius;
         column++) {
        int strand = light->strand_at[x];
        for (int tone = 0; strand >= 0 && tone < light->space.tones; tone++) {
            /* Brighter tones make a narrower and shorter core. */
            double core = 1 - (double)tone / light->space.tones;
            double off = fabs(column - middle) / (shaft->radius * lerp(CORE_WIDTH, 1, core));
            double reach = length * lerp(CORE_LENGTH, 1, core) * min_real(1, 3 * (1 - off));
            reaches[strand][tone] = max_real(reaches[strand][tone], reach);
        }
        x = x + 1 < width ? x + 1 : 0;
    }
}

/* Where one tone gives out. */
typedef struct {
    int16_t *rows; /* the first unlit one in each column at rest; given twice over, for slanting */
    int deepest;
} Ends;

static void find_ends(const Light *light, double phase, Ends *ends, Arena *scratch)
{
    int width = light->space.width;
    double(*reaches)[TONES_MAX] =
        arena_alloc(scratch, (size_t)light->strand_count, sizeof *reaches);
    for (int i = 0; i < light->shaft_count; i++) {
        spread_shaft(light, &light->shafts[i], phase, reaches);
    }
    for (int i = 0; i < light->strand_count; i++) {
        const Strand *strand = &light->strands[i];
        int middle = strand->column + strand->width / 2;
        double flicker = reaches[i][0] > 0 ? lerp(1, pulse(light, strand->phase - phase), 0.3) : 0;
        for (int tone = 0; tone < TONES_MAX && reaches[i][tone] > 0; tone++) {
            int length = ceil_int(reaches[i][tone] * strand->shares[tone] * flicker);
            int tip = min_int(light->space.rest + 2 + length, INT16_MAX);
            /* Brighter tones end in longer points. */
            double taper = (3 + length * (0.5 + tone * 0.08)) / strand->width;
            for (int x = strand->column; x < strand->column + strand->width; x++) {
                int16_t end = (int16_t)(tip - (int)(abs(x - middle) * taper));
                ends[tone].rows[x] = ends[tone].rows[x + width] = end;
            }
            ends[tone].deepest = max_int(ends[tone].deepest, tip);
        }
    }
}

/* A slit of one column between two strands would slant into a row of crumbs. */
static void close_slits(const Ends *ends, int width)
{
    int16_t *rows = ends->rows;
    for (int x = 1; x <= width; x++) {
        rows[x] = (int16_t)max_int(rows[x], min_int(rows[x - 1], rows[x + 1]));
    }
    rows[0] = rows[width];
    memcpy(rows + width, rows, (size_t)width * sizeof *rows);
}

static void cast_shafts(const Light *light, double phase, const int16_t *tops, const Canvas *map,
                        Arena *scratch)
{
    int width = map->width;
    Ends ends[TONES_MAX];
    for (int tone = 0; tone < TONES_MAX; tone++) {
        ends[tone] = (Ends){ARENA_ARRAY(scratch, int16_t, 2 * width), 0};
    }
    find_ends(light, phase, ends, scratch);
    for (int tone = 0; tone < TONES_MAX; tone++) {
        close_slits(&ends[tone], width);
    }
    int16_t crest = INT16_MAX;
    int16_t trough = INT16_MIN;
    for (int x = 0; x < width; x++) {
        crest = (int16_t)min_int(crest, tops[x]);
        trough = (int16_t)max_int(trough, tops[x]);
    }
    int bottom = min_int(map->height, light_rows(light, 0));
    for (int y = crest + 1; y < bottom; y++) {
        int shift = wrap_int(-round_int((y - light->space.rest) * light->slope), width);
        uint8_t *restrict row = canvas_row(map, y);
        int16_t here = (int16_t)y;
        for (int tone = 0; tone < TONES_MAX && y < ends[tone].deepest; tone++) {
            const int16_t *slanted = ends[tone].rows + shift;
            for (int x = 0; x < width; x++) {
                row[x] = (uint8_t)(row[x] + (here < slanted[x]));
            }
        }
        if (y > trough) {
            continue;
        }
        for (int x = 0; x < width; x++) {
            row[x] &= (uint8_t) - (here > tops[x]);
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
    if (light->streak_count && light->spec.merge) {
        merge_streaks(map, tops, scratch);
    }
}
