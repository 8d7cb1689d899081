#include "gen/sea/details.h"

#define TALLEST_SHARE 0.75  /* of the depth, for the far layers at the full amount */
#define KELP_SHARE_MAX 0.85 /* of the depth */
#define MOUND_GAP 9.0       /* pixels between the lowest mounds */
#define CLUMP_GAP 58.0      /* pixels between clumps of kelp */
#define BEND_ROWS 15.0      /* from one bend of a frond to the next */
#define FROND_LEAN 0.12     /* pixels for each row, of the outer fronds of a clump */
#define KELP_HEIGHT 1.45    /* of the tallest frond, against its layer */

/* One distance of the seabed. Nothing in it is lighter than `ink`. */
typedef struct {
    Stream stream;
    Ink ink;
    double tallest; /* rows */
    double ground;  /* the mounds' share of that */
    double stagger; /* where its kelp stands, as a share of the gap between clumps */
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

/* Large and small domes take turns, and overlap. Returns the highest column. */
static int raise_mounds(const Layer *layer, int width, int16_t *heights)
{
    static const double sizes[] = {1, 0.45, 0.7, 0.35, 0.85, 0.55, 0.3};
    double tallest = layer->tallest * layer->ground;
    int count = max_int(2, wave_cycles(width, MOUND_GAP + tallest * 1.3));
    int first = random_int(layer->stream, 0, 2, 0, COUNT_OF(sizes) - 1);
    int lowest = ceil_int(tallest * 0.2);
    int highest = lowest;
    for (int x = 0; x < width; x++) {
        heights[x] = (int16_t)lowest;
    }
    for (int i = 0; i < count; i++) {
        double size =
            sizes[(first + i) % COUNT_OF(sizes)] * random_real(layer->stream, i, 0, 0.85, 1);
        int middle = floor_int((i + random_real(layer->stream, i, 1, 0.2, 0.8)) * width / count);
        int radius = ceil_int(lerp(0.45, 1, size) * width / count);
        int peak = lowest + round_int(tallest * 0.8 * size);
        for (int off = -radius; off <= radius; off++) {
            int16_t *height = &heights[wrap_int(middle + off, width)];
            double share = (double)off / radius;
            *height = (int16_t)max_int(*height, ceil_int(peak * (1 - share * share) - 0.2));
        }
        highest = max_int(highest, peak);
    }
    return highest;
}

static void draw_mounds(const Moment *moment, const Layer *layer)
{
    int width = moment->canvas->width;
    int16_t *heights = ARENA_ARRAY(moment->scratch, int16_t, width);
    int highest = raise_mounds(layer, width, heights);
    Ink ink = layer->ink;
    for (int up = 0; up < highest; up++) {
        uint8_t *restrict row = canvas_row(moment->canvas, moment->canvas->height - 1 - up);
        for (int x = 0; x < width; x++) {
            row[x] = shadowed(row[x], (int16_t)up < heights[x] ? ink : UINT8_MAX);
        }
    }
}

/* Half the width of a frond, in pixels. */
static double girth_of(const Layer *layer)
{
    return clamp_real(0.6 + layer->tallest / 36, 1, 3.2);
}

/* A ribbon that is broadest in its bends, which climb it once in each loop. It leans `lean` pixels
 * for each row. */
static void draw_frond(const Moment *moment, const Layer *layer, double root, double lean,
                       int height, double phase)
{
    double girth = girth_of(layer);
    for (int up = 0; up < height; up++) {
        double along = (double)up / height;
        double bend = sin_turns(up / (BEND_ROWS * sqrt(girth)) - phase);
        double middle =
            root + lean * up * along + bend * min_real(1, along * 2) * (0.7 + girth * 0.55);
        double radius =
            max_real(0.55, girth * lerp(0.65, 1, bend * bend) * smoothstep(1.1, 0.78, along));
        for (int x = round_int(middle - radius); x < round_int(middle + radius); x++) {
            darken(moment, x, up, layer->ink);
        }
    }
}

/* The fronds of a clump bend together and lean apart, so that they do not tangle. */
static void draw_kelp(const Moment *moment, const Layer *layer)
{
    static const struct {
        double side, height;
    } fronds[] = {{0, 1}, {1, 0.74}, {-1, 0.56}};
    int width = moment->canvas->width;
    int clumps = wave_cycles(width, CLUMP_GAP);
    double highest = min_real(layer->tallest * KELP_HEIGHT, moment_depth(moment) * KELP_SHARE_MAX);
    double gap = 2 * girth_of(layer) + 1.5;
    for (int i = 0; i < clumps; i++) {
        Stream stream = stream_branch(layer->stream, i);
        double middle =
            (i + layer->stagger + random_real(stream, 0, 0, -0.14, 0.14)) * width / clumps;
        double tallest = highest * random_real(stream, 1, 0, 0.6, 1);
        double phase = moment->phase + random_unit(stream, 4, 0);
        int flip = random_chance(stream, 2, 0, 0.5) ? 1 : -1;
        int count = random_int(stream, 3, 0, 2, COUNT_OF(fronds));
        for (int frond = 0; frond < count; frond++) {
            double side = flip * fronds[frond].side;
            draw_frond(moment, layer, middle + side * gap, side * FROND_LEAN,
                       ceil_int(tallest * fronds[frond].height), phase);
        }
    }
}

void draw_seabed(const Moment *moment, Stream stream, double amount)
{
    double tallest = moment_depth(moment) * TALLEST_SHARE * amount;
    double stagger = random_unit(stream, 0, 0);
    const Layer layers[] = {
        {stream_branch(stream, 2), ink_of(RAMP_WATER, STEP_SILHOUETTE + 2), tallest, 0.72, 0},
        {stream_branch(stream, 0), ink_of(RAMP_WATER, STEP_SILHOUETTE + 1), tallest, 0.46, stagger},
        {stream_branch(stream, 1), ink_of(RAMP_WATER, STEP_SILHOUETTE), tallest * 0.8, 0.26,
         stagger + 0.4},
    };
    for (int i = 0; i < COUNT_OF(layers); i++) {
        draw_mounds(moment, &layers[i]);
        if (i > 0) { /* the furthest is too hazy for kelp to show */
            draw_kelp(moment, &layers[i]);
        }
    }
}
