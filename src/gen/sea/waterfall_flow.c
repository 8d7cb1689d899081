/* The ropes hold still and give the fall its volume. Streaks run down them, and over those sagging
 * heads of foam, which trail drips. It is worked out in tones, and inked last. */
#include "gen/sea/waterfall.h"
#include "paint/noise.h"
#include "paint/scatter.h"

enum {
    TONE_AIR,
    TONE_SEAM,
    TONE_SHADE,
    TONE_SIDE,
    TONE_BODY,
    TONE_LIT,
    TONE_FOAM,
    TONE_WHITE,
    TONE_COUNT
};

/* Branches of the fall's stream. Its ropes take those from 0 up. */
enum {
    BRANCH_STREAKS = -4,
    BRANCH_EDGES,
    BRANCH_BRINK,
    BRANCH_RIVER
};

static const double STREAK_LENGTH = 26, EDGE_LENGTH = 11; /* rows in a cell of their noise */
static const double STREAK_TONES = 1.3;                   /* from the darkest to the lightest */
static const double NEW_STREAK = 0.45;                    /* the chance that a column starts one */
static const double HEAD_GAP = 12; /* rows from one to the next, with all the foam */
static const double HEAD_SAG = 0.26, HEAD_TILT = 0.2;      /* rows for each pixel of its width */
static const double SHORT_TRAIL = 3, LONG_TRAIL = 23;      /* rows */
static const double WHITE_SHARE = 0.25, FOAM_SHARE = 0.45; /* of a trail */
static const double SMALL_HEAD = 0.6; /* of the largest; such a head is dimmer */
static const double THREAD_AREA = 420, THREAD_LENGTH = 16; /* pixels for each, and along one */
static const int RIVER_DASH = 7, RIVER_ROWS = 12;    /* pixels along one, and moved in a loop */
static const double BROKEN = 0.6, BRIGHT_LINE = 0.8; /* shares of the way round a side lip */
static const double BRINK_PACE = 0.45; /* of the shaft's speed, at which the water tips over */

/* Broad, slim and middling ropes take turns. */
static void place_ropes(Waterfall *fall, Arena *arena)
{
    static const double sizes[] = {1.35, 0.7, 1.1, 0.6, 1.25, 0.9, 1.1};
    int count = wave_cycles(fall->breadth, fall->rope_width);
    int first = random_int(fall->stream, 0, 0, 0, COUNT_OF(sizes) - 1);
    double total = 0;
    for (int i = 0; i < count; i++) {
        total += sizes[(first + i) % COUNT_OF(sizes)];
    }
    double sum = 0;
    for (int i = 0, left = 0; i < count; left += fall->ropes[i++].width) {
        sum += sizes[(first + i) % COUNT_OF(sizes)];
        *ARENA_PUSH(arena, fall->ropes, fall->rope_count) =
            (Rope){left, round_int(sum * fall->breadth / total) - left};
    }
}

/* The pattern's row `before` pixels upstream of the shaft. It is squeezed where the water is slow.
 */
static int16_t row_upstream(double before, double drop)
{
    return (int16_t)-round_int(before +
                               (1 / BRINK_PACE - 1) * ease_in(min_real(before, drop)) / (2 * drop));
}

/* The brink bows toward the viewer, and each rope bulges over it. */
static LipPlace place_in_front(const Waterfall *fall, Rope rope, int column, int y)
{
    double bow = fall->wrap ? 1 : ease_arch((column + 0.5) / fall->breadth);
    double bulge = ease_arch((column - rope.left + 1.0) / (rope.width + 0.5));
    double brink = fall->brink * (0.65 + 0.2 * bow + 0.2 * bulge);
    double drop = fall->lip - floor(brink);
    return (LipPlace){(int16_t)column, row_upstream(fall->lip - y, drop),
                      (float)(1 - (fall->lip - y) / drop), (float)sqrt(bulge)};
}

/* Each line of the flow is a quarter of an ellipse, from the frame's left edge to the shaft. */
static LipPlace place_at_side(const Waterfall *fall, int x, int y)
{
    Point at = {x + 0.5, fall->lip - y - 0.5};
    Point inner = {fall->margin, fall->lip - fall->brink};
    Point outer = {fall->margin + fall->breadth, fall->lip};
    Point unit = {0, 0};
    double across = 0.5; /* from the underside; found by halving, and past 0 or 1 for air */
    for (int halves = 2; halves < 16 * fall->breadth; halves *= 2) {
        Point radius = point_lerp(inner, outer, across);
        unit = (Point){at.x / max_real(0.1, radius.x), at.y / max_real(0.1, radius.y)};
        across += (point_dot(unit, unit) > 1 ? 1.0 : -1.0) / halves;
    }
    double upstream = 4 * angle_turns(unit.x, unit.y);
    double drop = length_of(inner.x + outer.x, inner.y + outer.y) / 2;
    return (LipPlace){(int16_t)(across < 0 || across >= 1 ? -1 : (int)(across * fall->breadth)),
                      row_upstream(upstream * drop, drop), (float)(1 - upstream), 0};
}

void waterfall_shape(Waterfall *fall, Arena *arena)
{
    place_ropes(fall, arena);
    LipPlace *places = ARENA_ARRAY(arena, LipPlace, fall->width * fall->lip);
    fall->places = places;
    for (int y = 0; y < fall->lip; y++) {
        const Rope *rope = fall->ropes;
        for (int x = 0, column = -fall->margin; x < fall->width; x++, column++) {
            bool wet = column >= 0 && column < fall->breadth;
            rope += wet && column == rope->left + rope->width;
            *places++ = fall->view == VIEW_SIDE ? place_at_side(fall, x, y)
                        : wet                   ? place_in_front(fall, *rope, column, y)
                                                : (LipPlace){.column = -1};
        }
    }
}

/* A rope is round: lit left of its middle, and dark in the seam on its right. */
static double tone_across(Rope rope, int x)
{
    static const double profile[] = {TONE_SIDE + 0.1, TONE_BODY + 0.5, TONE_BODY + 0.6,
                                     TONE_BODY + 0.3, TONE_SIDE + 0.6, TONE_SHADE + 0.6,
                                     TONE_SEAM + 0.7};
    return CURVE_AT(profile, (x + 0.5) / rope.width);
}

/* The pattern lies on its side, with a row for each column of the shaft. */
static void run_streaks(const Waterfall *fall, Rope rope, double phase, const Canvas *pattern,
                        double *noise)
{
    Stream stream = stream_branch(fall->stream, BRANCH_STREAKS);
    int rows = fall->period;
    int cells = max_int(2, wave_cycles(rows, STREAK_LENGTH));
    for (int x = 0; x < rope.width; x++) {
        int column = rope.left + x;
        if (x == 0 || random_chance(stream, column, -1, NEW_STREAK)) {
            double start = random_unit(stream, column, -2) - phase;
            noise_line_fill(stream, start * cells, (double)cells / rows, column, cells, rows,
                            noise);
        }
        double tone = tone_across(rope, x);
        uint8_t *restrict tones = canvas_row(pattern, column);
        for (int y = 0; y < rows; y++) {
            tones[y] = (uint8_t)max_real(TONE_SEAM, tone + STREAK_TONES * (noise[y] - 0.5));
        }
    }
}

/* From 0 to 1 for a column. Long and short teeth of one or two columns take turns, and each grows
 * and shrinks twice in a loop. */
static double tooth_at(Stream stream, int column, double phase)
{
    int tooth = column / 3 * 2 + (column % 3 >= random_int(stream, column / 3, 4, 1, 2));
    double length = random_unit(stream, tooth, 2);
    length = tooth % 2 ? length / 5 : lerp(0.35, 1, ease_in(length));
    return length * (0.8 + 0.2 * sin_turns(2 * phase + random_unit(stream, tooth, 3)));
}

/* White at the bottom, and fading upward. */
static void run_trail(const Canvas *pattern, int column, int bottom, double length, int tone)
{
    uint8_t *tones = canvas_row(pattern, column);
    int white = floor_int(1 + length * WHITE_SHARE);
    int foam = floor_int(1 + length * FOAM_SHARE);
    int period = pattern->width;
    for (int up = 0, end = ceil_int(length), at = wrap_int(bottom, period); up < end; up++) {
        tones[at] = (uint8_t)max_int(tones[at], tone - (up > white) - (up > foam));
        at = (at ? at : period) - 1;
    }
}

/* Large and small heads take turns. */
static void run_heads(const Waterfall *fall, int index, double phase, const Canvas *pattern)
{
    static const double sizes[] = {1, 0.2, 0.85, 0.1, 0.7};
    Rope rope = fall->ropes[index];
    Stream stream = stream_branch(fall->stream, index);
    int count = ceil_int(fall->period * fall->foam / HEAD_GAP);
    for (int i = 0; i < count; i++) {
        Stream own = stream_branch(stream, i);
        double size = sizes[(i + 2 * index) % COUNT_OF(sizes)];
        int width = min_int(rope.width, max_int(1, round_int(rope.width * size)));
        int left = random_int(own, 0, 0, 0, rope.width - width) * 2 / 3;
        double place = (i + index * GOLDEN + random_real(own, 0, 1, -0.2, 0.2)) / count;
        int head = round_int(place * fall->period) + round_int(phase * fall->period);
        double tilt = random_real(own, 1, 1, -HEAD_TILT, HEAD_TILT);
        for (int x = 0; x < width; x++) {
            double arch = ease_arch((x + 0.5) / width);
            double tooth = tooth_at(own, x, phase);
            int bottom = head + round_int(HEAD_SAG * width * arch + tilt * x + tooth * 1.5);
            bool shaded = tone_across(rope, left + x) < TONE_SIDE;
            run_trail(pattern, rope.left + left + x, bottom,
                      lerp(SHORT_TRAIL, LONG_TRAIL,
                           max_real(tooth, (size < SMALL_HEAD) * arch / 2) * (1 + arch) / 2),
                      TONE_WHITE - (size < SMALL_HEAD) - shaded);
        }
    }
    /* Threads of light outrun them. */
    for (int i = 0; i < rope.width * fall->period / THREAD_AREA; i++) {
        int bottom = round_int((scatter_share(stream, 0, i) + 2 * phase) * fall->period);
        run_trail(pattern, rope.left + (int)(scatter_share(stream, 1, i) * rope.width), bottom,
                  THREAD_LENGTH * random_real(stream, i, 0, 0.5, 1), TONE_LIT + i % 2);
    }
}

/* The sides of the fall ripple by a pixel. */
static void fray_edges(const Waterfall *fall, double phase, const Canvas *pattern, double *noise)
{
    int cells = max_int(2, wave_cycles(fall->period, EDGE_LENGTH));
    for (int side = 0; side < 2; side++) {
        noise_line_fill(stream_branch(fall->stream, BRANCH_EDGES), -phase * cells,
                        (double)cells / fall->period, side, cells, fall->period, noise);
        uint8_t *outer = canvas_row(pattern, side * (fall->breadth - 1));
        uint8_t *inner = canvas_row(pattern, side ? fall->breadth - 2 : 1);
        for (int y = 0; y < fall->period; y++) {
            bool thin = noise[y] < 0.5 && outer[y] < TONE_LIT && fall->breadth > 5;
            uint8_t *edge = thin ? &inner[y] : &outer[y];
            outer[y] = thin ? TONE_AIR : outer[y];
            *edge = (uint8_t)max_int(*edge, side ? TONE_BODY : TONE_LIT);
        }
    }
}

/* Upstream the water is smooth, with dashes that drift toward the brink. There it catches the light
 * and breaks into teeth, and below those the ropes part. */
static int tone_in_front(const Waterfall *fall, LipPlace place, int y, int tone, double phase,
                         const double *teeth)
{
    double down = (double)place.fallen * (fall->lip - fall->brink);
    if (down < 0) {
        Stream stream = stream_branch(fall->stream, BRANCH_RIVER);
        int cells = wave_cycles(fall->breadth, RIVER_DASH);
        int line = wrap_int(y - round_int(phase * RIVER_ROWS), RIVER_ROWS);
        double dash = noise_line(
            stream, (double)place.column * cells / fall->breadth + line * GOLDEN, line, cells);
        return TONE_SIDE +
               (dash + line % 2 * 0.3 + progress(-4, 0, down) * (double)place.bulge > 0.95);
    }
    double length =
        lerp(SHORT_TRAIL, fall->lip - fall->brink, teeth[place.column]) * (double)place.bulge;
    if (down < length) {
        return down < 1 ? TONE_LIT
                        : TONE_WHITE - (down > 2 + length * WHITE_SHARE) -
                              (down > 2 + length * FOAM_SHARE);
    }
    int spread = 1 + (int)(4 * place.fallen);
    return tone ? clamp_int(tone, TONE_BODY - spread, TONE_BODY + max_int(0, spread - 1))
                : TONE_AIR;
}

/* The stream is banded like still water at first, under a bright line. */
static int tone_at_side(const Waterfall *fall, const LipPlace *place, int x, int y, int tone)
{
    bool bare =
        y == 0 || place[-fall->width].column < 0 || x + 1 == fall->width || place[1].column < 0;
    if (bare && (double)place->fallen < BRIGHT_LINE) {
        return TONE_WHITE;
    }
    double still = TONE_SHADE + 3.0 * place->column / fall->breadth;
    double broken = smoothstep(-0.2, BROKEN, (double)place->fallen);
    return tone                          ? round_int(lerp(still, tone, broken))
           : broken < 1 || place->column ? round_int(still)
                                         : TONE_AIR;
}

void waterfall_draw_flow(const Waterfall *fall, double phase, const Canvas *canvas, Arena *scratch)
{
    Canvas pattern = canvas_new(scratch, fall->period, fall->breadth, CANVAS_INDEXED, NULL);
    double *noise = ARENA_ARRAY(scratch, double, fall->period);
    for (int i = 0; i < fall->rope_count; i++) {
        run_streaks(fall, fall->ropes[i], phase, &pattern, noise);
    }
    for (int i = 0; i < fall->rope_count; i++) {
        run_heads(fall, i, phase, &pattern);
    }
    if (!fall->wrap) {
        fray_edges(fall, phase, &pattern, noise);
    }
    Ink inks[TONE_COUNT] = {[TONE_FOAM] = ink_of(RAMP_FOAM, 1), ink_of(RAMP_FOAM, 2)};
    for (int tone = TONE_SEAM; tone <= TONE_LIT; tone++) {
        inks[tone] = ink_of(RAMP_WATER, STEP_SUNLIT - TONE_LIT + tone);
    }
    double *teeth = ARENA_ARRAY(scratch, double, fall->breadth);
    for (int column = 0; column < fall->breadth; column++) {
        teeth[column] = tooth_at(stream_branch(fall->stream, BRANCH_BRINK), column, phase);
    }
    const LipPlace *place = fall->places;
    for (int y = 0; y < fall->lip; y++) {
        for (int x = 0; x < fall->width; x++, place++) {
            if (place->column >= 0) {
                int tone = canvas_row(&pattern, place->column)[wrap_int(place->row, fall->period)];
                canvas_row(canvas, y)[x] =
                    inks[fall->view == VIEW_SIDE
                             ? tone_at_side(fall, place, x, y, tone)
                             : tone_in_front(fall, *place, y, tone, phase, teeth)];
            }
        }
    }
    for (int y = fall->lip; y < fall->plunge; y++) {
        const uint8_t *tones = pattern.pixels + (y - fall->lip) % fall->period;
        Ink *restrict row = canvas_at(canvas, fall->margin, y);
        for (int x = 0, breadth = fall->breadth; x < breadth; x++, tones += pattern.stride) {
            row[x] = inks[*tones];
        }
    }
}
