#include "gen/sea/sunlight.h"

#include <stdlib.h>

#include "paint/noise.h"

enum {
    TAIL_GAP = 1,
    TAIL_MAX = 2,
};

static const double STREAK_GROUP = 22;     /* pixels over which streaks are of a like length */
static const double STREAK_SHORTEST = 0.3; /* against the longest */
/* A shaft's width is so many pixels and a share of its length. Its radius and the gap to the next,
 * at full density, are shares of that. */
static const double SHAFT_PIXELS = 11, SHAFT_SHARE = 0.24, SHAFT_RADIUS = 0.58, SHAFT_GAP = 0.9;
static const double SHAFT_WIDEST = 0.6, SHAFT_JITTER = 0.25; /* of the strip, and of a gap */
static const double CORE_WIDTH = 0.45, CORE_LENGTH = 0.12;   /* that brighter tones shrink toward */
static const double SHAFT_PULSE = 0.45, STRAND_PULSE = 0.3;  /* shares of the shimmer */

/* A streak, or a shaft. */
typedef struct {
    double middle, radius, length, phase;
    int tail;
} Ray;

/* Shafts are made of strands, which stay in place and take their lengths from a shaft as it sways
 * over them. */
typedef struct {
    int column, width, shaft; /* the nearest */
    double shares[TONES_MAX]; /* of the shaft's length, for each tone */
    double phase;
} ShaftStrand;

struct Sunlight {
    RaySpec spec;
    const Waterline *line;
    int tones;
    double slope; /* columns for each row */
    Ray *rays;
    ShaftStrand *strands;
    int ray_count, strand_count;
};

static void place_streaks(Arena *arena, Stream stream, Sunlight *light)
{
    int width = light->line->width;
    int groups = wave_cycles(width, STREAK_GROUP);
    int sure = light->spec.chance > 0 ? random_int(stream, 0, 6, 0, width - 1) : -1;
    for (int x = 0; x < width; x++) {
        sure = random_chance(stream, x, 0, light->spec.chance) ? x : sure;
    }
    for (int x = 0; x < width; x++) {
        if (x == sure || random_chance(stream, x, 0, light->spec.chance)) {
            double group = noise_line(stream, (double)x * groups / width, 1, groups);
            double share = smoothstep(0.15, 0.85, (group + random_unit(stream, x, 2)) / 2);
            bool has_tail = random_chance(stream, x, 3, light->spec.tail_chance);
            *ARENA_PUSH(arena, light->rays, light->ray_count) =
                (Ray){x, 0, light->spec.length * lerp(STREAK_SHORTEST, 1, share),
                      random_unit(stream, x, 5), has_tail * random_int(stream, x, 4, 1, TAIL_MAX)};
        }
    }
}

/* Large, small and middling shafts take turns, so that no seed gives an even comb. So do long and
 * short strands, which frays a shaft's end. */
static void place_shafts(Arena *arena, Stream stream, Sunlight *light)
{
    static const double sizes[] = {1, 0.55, 0.85, 0.45, 0.72};
    /* For each tone, the least of a long strand, and what is left of a short one. */
    static const double shortest[TONES_MAX] = {0.72, 0.64, 0.56, 0.48};
    static const double gaps[TONES_MAX] = {1, 0.65, 0.48, 0.38};
    int width = light->line->width;
    double breadth =
        min_real(SHAFT_PIXELS + light->spec.length * SHAFT_SHARE, width * SHAFT_WIDEST);
    int count = wave_cycles(width, breadth * SHAFT_GAP / light->spec.density);
    double start = random_unit(stream, 0, 0) * count;
    for (int i = 0; i < count; i++) {
        double size = sizes[i % COUNT_OF(sizes)] * random_real(stream, i, 1, 0.9, 1);
        *ARENA_PUSH(arena, light->rays, light->ray_count) = (Ray){
            (start + i + random_real(stream, i, 2, -SHAFT_JITTER, SHAFT_JITTER)) * width / count,
            max_real(3, breadth * size * SHAFT_RADIUS), light->spec.length * (1 + size) / 2,
            .phase = random_unit(stream, i, 3) / 3 - i * GOLDEN};
    }
    int widest = clamp_int(4 + light->spec.length / 28, 4, 16);
    for (int x = 0, i = 0; x < width; x += light->strands[i++].width) {
        bool gap = i % 2;
        ShaftStrand *strand = ARENA_PUSH(arena, light->strands, light->strand_count);
        *strand = (ShaftStrand){
            x, min_int(width - x, random_int(stream, i, 4, 3 - gap, widest >> gap)),
            round_int((double)x * count / width - start), .phase = random_unit(stream, i, 5)};
        for (int tone = 0; tone < TONES_MAX; tone++) {
            strand->shares[tone] = gap ? gaps[tone] * random_real(stream, i, 6, 0.2, 0.65)
                                       : random_real(stream, i, 6 + tone, shortest[tone], 1);
        }
    }
}

const Sunlight *sunlight_new(Arena *arena, Stream stream, RaySpec spec, const Waterline *line,
                             int tones)
{
    Sunlight *light = ARENA_NEW(arena, Sunlight);
    *light = (Sunlight){spec, line, tones, .slope = spec.kind == RAYS_STREAKS ? 1 : 0.5};
    if (spec.angle != AUTO) {
        light->slope = sin_turns(spec.angle / 360) / cos_turns(spec.angle / 360);
    }
    (spec.kind == RAYS_STREAKS ? place_streaks : place_shafts)(arena, stream, light);
    return light;
}

int sunlight_rows(const Sunlight *light)
{
    return light->spec.length + 2 +
           (light->strands ? light->line->rest : light->line->trough + TAIL_MAX);
}

double sunlight_work(RaySpec spec, int width, int height)
{
    double strokes = spec.kind == RAYS_STREAKS ? spec.chance * width : 0;
    return 4 * strokes * min_int(spec.length, height) * (spec.thickness + 2);
}

/* From 1 down by a `share` of the shimmer, once in a loop. */
static double pulse(const Sunlight *light, double phase, double share)
{
    return 1 - light->spec.shimmer * share * (1 + sin_turns(phase)) / 2;
}

static void cast_streak(const Sunlight *light, Ray streak, double phase, const int16_t *tops,
                        const Canvas *map)
{
    int length = max_int(2, round_int(streak.length * pulse(light, phase + streak.phase, 1)));
    int end = length + (streak.tail ? TAIL_GAP + streak.tail : 0);
    int top = tops[(int)streak.middle] + 1;
    /* A shallow slope needs a run of pixels in each row to stay one line. */
    int run = max_int(1, ceil_int(fabs(light->slope) - 0.01));
    for (int step = 0; step < end && top + step < map->height;
         step += 1 + TAIL_GAP * (step == length - 1)) {
        int left = max_int(1, length - step);
        uint8_t tone = (uint8_t)divide_up(left * light->tones, length);
        int from = round_int(streak.middle + step * light->slope);
        for (int i = run - 1 + divide_up(left * light->spec.thickness, length); i-- > 0;) {
            int x = wrap_int(from + i, map->width);
            uint8_t *pixel = canvas_at(map, x, top + step);
            *pixel = top + step > tops[x] && *pixel < tone ? tone : *pixel;
        }
    }
}

/* Raises each pixel under water to the fainter of its two neighbours in the row. */
static void merge_streaks(const Canvas *map, const int16_t *tops, Arena *scratch)
{
    Canvas before = wrap_padded(map, 1, WRAP_X, scratch);
    for (int y = 0, width = map->width; y < map->height; y++) {
        uint8_t *restrict row = canvas_row(map, y);
        const uint8_t *old = canvas_row(&before, y);
        for (int x = 0; x < width; x++) {
            uint8_t between = (old[x - 1] < old[x + 1] ? old[x - 1] : old[x + 1]) &
                              (uint8_t) - ((int16_t)y > tops[x]);
            row[x] = row[x] > between ? row[x] : between;
        }
    }
}

/* Sets the first unlit row in each of the strand's columns, for each tone that a shaft gives it.
 * Brighter tones make a narrower and shorter core, and end in longer points. */
static void end_strand(const Sunlight *light, const ShaftStrand *strand, const Ray *shaft,
                       double phase, int16_t *const *ends)
{
    int middle = strand->column + strand->width / 2;
    double off = fabs(wrap_offset(middle - shaft->middle, light->line->width)) / shaft->radius;
    double longest =
        off < 1 ? shaft->length * pulse(light, strand->phase - phase, STRAND_PULSE) : 0;
    for (int tone = 0; off < 1 && tone < light->tones; tone++) {
        double core = 1 - (double)tone / light->tones;
        double inside = min_real(1, 3 * (1 - off / lerp(CORE_WIDTH, 1, core)));
        if (inside <= 0) {
            return;
        }
        int length = ceil_int(longest * inside * lerp(CORE_LENGTH, 1, core) * strand->shares[tone]);
        int tip = min_int(light->line->rest + 2 + length, INT16_MAX);
        int taper = (3 + length * (6 + tone) / 12) / strand->width;
        int16_t *end = ends[tone] + middle;
        for (int x = -(strand->width / 2); x < (strand->width + 1) / 2; x++) {
            end[x] = (int16_t)max_int(end[x], tip - abs(x) * taper);
        }
    }
}

/* Counts the last lit pixel of each column. A slit of one column between two strands would slant
 * into a row of crumbs, so it is closed. */
static void mark_ends(int16_t *ends, const Canvas *map, int top, int bottom,
                      int16_t *restrict closed)
{
    Canvas marks = *map;
    ends[-1] = ends[marks.width - 1];
    ends[marks.width] = ends[0];
    for (int x = 0; x < marks.width; x++) {
        closed[x] =
            (int16_t)min_int(max_int(ends[x], min_int(ends[x - 1], ends[x + 1])), (int16_t)bottom);
    }
    for (int x = 0; x < marks.width; x++) {
        if (closed[x] > top) {
            canvas_row(&marks, closed[x] - 1)[x]++;
        }
    }
}

static void cast_shafts(const Sunlight *light, double phase, const int16_t *tops, const Canvas *map,
                        Arena *scratch)
{
    int width = map->width;
    Ray *shafts = arena_copy(scratch, light->rays, (size_t)light->ray_count, sizeof *shafts);
    for (Ray *shaft = shafts; shaft < shafts + light->ray_count; shaft++) {
        shaft->middle += light->spec.shimmer * shaft->radius / 2 * cos_turns(phase + shaft->phase);
        shaft->length *= pulse(light, phase + shaft->phase, SHAFT_PULSE);
    }
    int16_t *ends[TONES_MAX]; /* each with a column of the far side at both ends */
    for (int tone = 0; tone < light->tones; tone++) {
        ends[tone] = ARENA_ARRAY(scratch, int16_t, width + 2) + 1;
    }
    for (const ShaftStrand *strand = light->strands; strand < light->strands + light->strand_count;
         strand++) {
        for (int i = strand->shaft - 1; i <= strand->shaft + 1; i++) {
            end_strand(light, strand, &shafts[wrap_int(i, light->ray_count)], phase, ends);
        }
    }
    int bottom = min_int(map->height, sunlight_rows(light));
    for (int tone = 0; tone < light->tones; tone++) {
        mark_ends(ends[tone], map, light->line->crest + 1, bottom,
                  ARENA_ARRAY(scratch, int16_t, width));
    }
    /* From the bottom up, each mark adds a tone to its column, and each row is slid to slant it. */
    uint8_t *restrict tones = ARENA_ARRAY(scratch, uint8_t, width);
    for (int y = bottom - 1; y > light->line->crest; y--) {
        uint8_t *restrict row = canvas_row(map, y);
        for (int x = 0; x < width; x++) {
            tones[x] += row[x];
        }
        int shift = wrap_int(round_int((y - light->line->rest) * light->slope), width);
        memcpy(row + shift, tones, (size_t)(width - shift));
        memcpy(row, tones + width - shift, (size_t)shift);
        for (int x = 0, end = y > light->line->trough ? 0 : width; x < end; x++) {
            row[x] &= (uint8_t) - ((int16_t)y > tops[x]);
        }
    }
}

void sunlight_cast(const Sunlight *light, double phase, const int16_t *tops, const Canvas *map,
                   Arena *scratch)
{
    if (light->strands) {
        cast_shafts(light, phase, tops, map, scratch);
        return;
    }
    for (int i = 0; i < light->ray_count; i++) {
        cast_streak(light, light->rays[i], phase, tops, map);
    }
    if (light->spec.merge) {
        merge_streaks(map, tops, scratch);
    }
}
