#include "gen/sea/strip.h"

static const double TALLEST_SHARE = 0.75, KELP_SHARE_MAX = 0.85;   /* of the depth */
static const double MOUND_GAP = 9, CLUMP_GAP = 58, BEND_ROWS = 15; /* pixels */
static const double FLOOR_SHARE = 0.2;                             /* of the mounds' height */
static const double FROND_LEAN = 0.12; /* pixels for each row, of the outer fronds of a clump */

/* From far to near, each a step darker. Heights are shares of the tallest. The furthest is too hazy
 * for kelp to show. */
static const struct {
    double mounds, kelp;
} distances[] = {{0.72, 0}, {0.46, 1.45}, {0.21, 1.16}};

/* Large and small domes take turns, and overlap. Rows count up from the brush's origin. */
static void draw_mounds(const Brush *brush, Stream stream, double tallest)
{
    static const double sizes[] = {1, 0.45, 0.7, 0.35, 0.85, 0.55, 0.3};
    int width = brush->canvas->width;
    int count = max_int(2, wave_cycles(width, MOUND_GAP + tallest * 1.3));
    int first = random_int(stream, 0, 2, 0, COUNT_OF(sizes) - 1);
    int lowest = ceil_int(tallest * FLOOR_SHARE);
    brush_box(brush, (Rect){0, 1 - lowest, width, lowest});
    for (int i = 0; i < count; i++) {
        double size = sizes[(first + i) % COUNT_OF(sizes)] * random_real(stream, i, 0, 0.85, 1);
        int middle = floor_int((i + random_real(stream, i, 1, 0.2, 0.8)) * width / count);
        int peak = lowest + round_int(tallest * (1 - FLOOR_SHARE) * size);
        for (int up = lowest; up < peak; up++) {
            int half = round_int(lerp(0.45, 1, size) * width / count * sqrt(1 - (up + 0.2) / peak));
            brush_span(brush, middle - half, middle + half + 1, -up);
        }
    }
}

/* A ribbon that is broadest in its bends, which climb it once in each loop. */
static void draw_frond(const Brush *brush, double root, double lean, int height, double girth,
                       double phase)
{
    for (int up = 0; up < height; up++) {
        double along = (double)up / height;
        double bend = sin_turns(up / (BEND_ROWS * sqrt(girth)) - phase);
        double middle =
            root + lean * up * along + bend * min_real(1, along * 2) * (0.7 + girth * 0.55);
        double radius =
            max_real(0.55, girth * lerp(0.65, 1, bend * bend) * smoothstep(1.1, 0.78, along));
        brush_span(brush, round_int(middle - radius), round_int(middle + radius), -up);
    }
}

/* The fronds of a clump bend together and lean apart, so that they do not tangle. */
static void draw_clump(const Brush *brush, Stream stream, double middle, double highest,
                       double phase)
{
    static const double sides[] = {0, 1, -1};
    static const double heights[] = {1, 0.74, 0.56};
    double girth = clamp_real(0.6 + highest / 50, 1, 3.2); /* half the width of a frond */
    double tallest = highest * random_real(stream, 1, 0, 0.6, 1);
    int flip = random_chance(stream, 2, 0, 0.5) ? 1 : -1;
    for (int i = 0; i < random_int(stream, 3, 0, 2, COUNT_OF(sides)); i++) {
        draw_frond(brush, middle + flip * sides[i] * (2 * girth + 1.5),
                   flip * sides[i] * FROND_LEAN, ceil_int(tallest * heights[i]), girth,
                   phase + random_unit(stream, 4, 0));
    }
}

void draw_seabed(const Strip *strip, double amount)
{
    Stream stream = stream_named(strip->seed, "seabed");
    int width = strip->canvas->width;
    int rows = strip->canvas->height - strip->line->trough - 1;
    Canvas under = canvas_window(strip->canvas, (Rect){0, strip->line->trough + 1, width, rows});
    double tallest = strip->depth * TALLEST_SHARE * amount;
    for (int i = 0; i < COUNT_OF(distances); i++) {
        Stream own = stream_branch(stream, (i + 2) % COUNT_OF(distances));
        Brush brush = {&under, .ink = ink_of(RAMP_WATER, COUNT_OF(distances) - 1 - i),
                       .y = rows - 1, .wrap = WRAP_X};
        draw_mounds(&brush, own, tallest * distances[i].mounds);
        double highest = min_real(tallest * distances[i].kelp, strip->depth * KELP_SHARE_MAX);
        for (int clump = 0, clumps = wave_cycles(width, CLUMP_GAP); clump < clumps; clump++) {
            Stream plant = stream_branch(own, clump);
            double place =
                clump + scatter_share(stream, 1, i) + random_real(plant, 0, 0, -0.14, 0.14);
            draw_clump(&brush, plant, place * width / clumps, highest, strip->phase);
        }
    }
}
