#include "gen/sea/details.h"
#include "gen/sea/wave.h"
#include "raster/noise.h"

#define TALLEST_SHARE 0.75 /* of the depth, for the far kelp at the full amount */
#define CLUMP_GAP 58.0     /* pixels between clumps of kelp */
#define BEND_ROWS 14.0     /* from one bend of a frond to the next */

/* One distance of the seabed. Nothing in it is lighter than `ink`. */
typedef struct {
    Stream stream;
    Ink ink;
    double tallest; /* rows */
    double ground;  /* the mounds' share of that */
} Layer;

static Ink shadowed(Ink ink, Ink lightest)
{
    Ink darker = ink < lightest ? ink : lightest;
    return is_water(ink) ? darker : ink;
}

static void darken(const Moment *moment, int x, int up, Ink ink)
{
    uint8_t *pixel = moment_pixel(moment, x, moment->canvas->height - 1 - up);
    if (pixel) {
        *pixel = shadowed(*pixel, ink);
    }
}

static void draw_mounds(const Moment *moment, const Layer *layer)
{
    int width = moment->canvas->width;
    int hills = max_int(2, wave_cycles(width, 12 + layer->tallest * 0.6));
    int rocks = hills * 4;
    int16_t *heights = ARENA_ARRAY(moment->scratch, int16_t, width);
    int highest = 0;
    for (int x = 0; x < width; x++) {
        double hill = noise_line(layer->stream, (double)x * hills / width, 0, hills);
        double along = (double)x * rocks / width;
        double rock =
            4 * fraction(along) * (1 - fraction(along)) * random_unit(layer->stream, (int)along, 1);
        heights[x] =
            (int16_t)ceil_int(layer->tallest * layer->ground * (0.2 + 0.75 * hill + 0.25 * rock));
        highest = max_int(highest, heights[x]);
    }
    Ink ink = layer->ink;
    for (int up = 0; up < highest; up++) {
        uint8_t *restrict row = canvas_row(moment->canvas, moment->canvas->height - 1 - up);
        for (int x = 0; x < width; x++) {
            row[x] = shadowed(row[x], (int16_t)up < heights[x] ? ink : UINT8_MAX);
        }
    }
}

/* A ribbon that is broadest in its bends, which climb it once in each loop. */
static void draw_frond(const Moment *moment, const Layer *layer, double root, int height,
                       double phase)
{
    double girth = clamp_real(layer->tallest / 22, 0.9, 3.2);
    for (int up = 0; up < height; up++) {
        double along = (double)up / height;
        double bend = sin_turns(up / (BEND_ROWS * sqrt(girth)) - phase);
        double middle = root + bend * min_real(1, along * 2) * (0.6 + girth * 0.55);
        double radius =
            max_real(0.55, girth * lerp(0.5, 1, bend * bend) * smoothstep(1.08, 0.75, along));
        for (int x = round_int(middle - radius); x < round_int(middle + radius); x++) {
            darken(moment, x, up, layer->ink);
        }
    }
}

static void draw_kelp(const Moment *moment, const Layer *layer)
{
    static const double heights[] = {1, 0.72, 0.55};
    int width = moment->canvas->width;
    int clumps = wave_cycles(width, CLUMP_GAP);
    double gap = clamp_real(layer->tallest / 9, 4, 16);
    for (int i = 0; i < clumps; i++) {
        Stream stream = stream_branch(layer->stream, i);
        double middle = (i + random_real(stream, 0, 0, 0.1, 0.9)) * width / clumps;
        double tallest = layer->tallest * (i % 2 ? 0.7 : 1) * random_real(stream, 1, 0, 0.8, 1);
        int side = random_chance(stream, 2, 0, 0.5) ? 1 : -1;
        bool full = !random_chance(stream, 3, 0, 0.5);
        for (int frond = 0; frond < COUNT_OF(heights) && (full || frond < 2); frond++) {
            double root = middle + (frond ? gap * (frond % 2 ? side : -side) : 0);
            double phase = moment->phase + random_unit(stream, 4, 0) + frond * 0.12;
            draw_frond(moment, layer, root, ceil_int(tallest * heights[frond]), phase);
        }
    }
}

void draw_seabed(const Moment *moment, Stream stream, double amount)
{
    double tallest = moment_depth(moment) * TALLEST_SHARE * amount;
    const Layer layers[] = {
        {stream_branch(stream, 0), ink_of(RAMP_WATER, STEP_SILHOUETTE + 1), tallest, 0.42},
        {stream_branch(stream, 1), ink_of(RAMP_WATER, STEP_SILHOUETTE), tallest * 0.8, 0.24},
    };
    for (int i = 0; i < COUNT_OF(layers); i++) {
        draw_mounds(moment, &layers[i]);
        draw_kelp(moment, &layers[i]);
    }
}
