/* A pixel's depth is the sum of a power of each of its coordinates, which run from 0 at the centre
 * to 1 at the sides. Equal depths lie on a superellipse. */
#include "gen/generator.h"
#include "paint/noise.h"
#include "paint/oval.h"
#include "paint/vector.h"
#include "raster/dither.h"

enum {
    BANDS = 4,
    CORNERS = 128,             /* of the polygon that stands for a ring */
    BAND = 64,                 /* the darkness of one */
    DARKNESS_MAX = 250 * BAND, /* of a row or a column, so that their sum fits 16 bits */
};

typedef struct {
    int width, height;
    enum {
        FILL_TRANSLUCENT,
        FILL_DITHERED
    } fill;
    enum {
        EDGE_SMOOTH,
        EDGE_LOBED
    } edge;
    double opacity, reach, softness, roundness, movement, fps;
    int lobe_size, frames;

    Stream stream; /* these are set by the plan */
    double power;
    double *across, *down;   /* each column's and each row's part of the depth, at rest */
    double clear, band;      /* the depth at which darkness starts, and that each band spans */
    Point ring[CORNERS + 1]; /* at a depth of 1, in pixels from the centre */
} Vignette;

static const double SEAM = 0.35; /* of a smooth, translucent band that is dithered into the next */
static const double SIDE_LAG = 0.25; /* of the loop, by which one side may follow another */
static const double BAND_OPACITIES[BANDS] = {0.16, 0.38, 0.67, 1};
static const double BAND_COVERS[BANDS] = {0.25, 0.5, 0.75, 1}; /* when dithered */

static const double SMALLEST = 0.45; /* of the largest lobe */
static const double SPACING = 0.36;  /* from one lobe to the next, as a share of both their sizes */
static const double SWELL = 0.5;     /* of the largest lobe, from the ring's bays to its banks */
static const double BANK = 2.5;      /* lobes from one bay or bank to the next */
static const double INSET = 0.2;     /* of its size, by which its middle lies inside the ring */
static const double BOB = 0.05;      /* of its size that a lobe swings each way */
static const double RIPPLES = 3;     /* of bobbing that run around the ring at once */

static const char *const edges[] = {"smooth", "lobed", NULL};
static const char *const fills[] = {"translucent", "dithered", NULL};

static const Param params[] = {
    {PARAM_INT(Vignette, width, 32, FRAME_SIDE_MAX), .fallback = "320",
     .help = "The screen's width in pixels."},
    {PARAM_INT(Vignette, height, 32, FRAME_SIDE_MAX), .fallback = "180",
     .help = "The screen's height in pixels."},
    {PARAM_CHOICE(Vignette, fill, fills), .fallback = "translucent",
     .help = "Four see-through bands, or four patterns of solid pixels."},
    {PARAM_REAL(Vignette, opacity, 0.1, 1), .fallback = "0.4", .help = "How dark the corners are."},
    {PARAM_REAL(Vignette, reach, 0.1, 0.9), .fallback = "0.38",
     .help = "How far it comes in, as a share of the way from a corner to the centre."},
    {PARAM_REAL(Vignette, softness, 0.1, 1), .fallback = "0.85",
     .help = "The share of `reach` over which it fades. The rest is fully dark."},
    {PARAM_REAL(Vignette, roundness, 0, 1), .fallback = "0.85",
     .help = "1 leaves an oval clear, and 0 nearly a rectangle."},
    {PARAM_CHOICE(Vignette, edge, edges), .fallback = "smooth",
     .help = "Each band ends in one curve, or in round lobes like a cloud's or a tree's."},
    {PARAM_INT(Vignette, lobe_size, 6, 256), .when = "edge=lobed", .fallback = "auto",
     .help = "Pixels across the largest lobe. Auto suits the screen."},
    {PARAM_REAL(Vignette, movement, 0, 0.2), .fallback = "0.012",
     .help = "How far each side creeps in and out, as a share of the way to the centre."},
    {PARAM_FRAMES(Vignette), .fallback = "24"},
    {PARAM_FPS(Vignette), .fallback = "6"},
    {0},
};

/* From 0, the lightest. */
static Ink band_ink(int band)
{
    return ink_of(RAMP_SHADOW, BANDS - 1 - band);
}

static double *axis_powers(Arena *arena, int length, double power)
{
    double *powers = ARENA_ARRAY(arena, double, length);
    for (int i = 0; i < length; i++) {
        powers[i] = pow_real(fabs(2.0 * i / (length - 1) - 1), power);
    }
    return powers;
}

static bool plan_vignette(const void *values, Plan *plan, Error *error)
{
    Vignette *vignette = arena_copy(plan->arena, values, 1, sizeof *vignette);
    double power = vignette->power = lerp(5, 2, vignette->roundness);
    vignette->stream = stream_named(plan->seed, "vignette");
    vignette->across = axis_powers(plan->arena, vignette->width, power);
    vignette->down = axis_powers(plan->arena, vignette->height, power);
    vignette->clear = 2 * pow_real(1 - vignette->reach, power);
    double dark = 2 * pow_real(1 - vignette->reach * (1 - vignette->softness), power);
    vignette->band = (dark - vignette->clear) / BANDS;
    vignette->lobe_size = OR_AUTO(
        vignette->lobe_size, clamp_int(min_int(vignette->width, vignette->height) / 5, 6, 256));
    for (int i = 0; vignette->edge == EDGE_LOBED && i <= CORNERS; i++) {
        Point way = heading_of((double)i / CORNERS);
        double out =
            pow_real(pow_real(fabs(way.x), power) + pow_real(fabs(way.y), power), -1 / power) / 2;
        vignette->ring[i] =
            point_times(way, (Point){vignette->width * out, vignette->height * out});
    }
    for (int band = 0; vignette->fill == FILL_TRANSLUCENT && band < BANDS; band++) {
        palette_fade(&plan->palette, band_ink(band), vignette->opacity * BAND_OPACITIES[band]);
    }
    plan->backdrop = BACKDROP_SKY;
    plan->model = vignette;
    FrameSpec spec = {"vignette",       vignette->width,
                      vignette->height, .count = vignette->frames,
                      vignette->fps,    true};
    return plan_add_animation(plan, spec, error);
}

/* `creeps` are the factors by which the axis's two sides are drawn in. */
static int16_t *axis_darkness(const Vignette *vignette, const double *powers, int length,
                              const double *creeps, Arena *arena)
{
    int16_t *darkness = ARENA_ARRAY(arena, int16_t, length);
    for (int half = 0; half < 2; half++) {
        double gain = BAND / vignette->band * pow_real(creeps[half], vignette->power);
        for (int i = half * length / 2; i < (half + 1) * length / 2; i++) {
            darkness[i] = (int16_t)min_real(powers[i] * gain, DARKNESS_MAX);
        }
    }
    return darkness;
}

/* What to add to a pixel's darkness. Seams take the 2 by 2 corner of the matrix, which keeps them
 * to three even patterns. When it is dithered, a pixel lacks the bands that do not cover it. */
static int dither_nudge(const Vignette *vignette, int x, int y)
{
    int lacks = 0;
    for (int band = 0; vignette->fill == FILL_DITHERED && band < BANDS; band++) {
        lacks += !dither_covers(x, y, vignette->opacity * BAND_COVERS[band]);
    }
    double seam = vignette->fill == FILL_TRANSLUCENT && vignette->edge == EDGE_SMOOTH ? SEAM : 0;
    return lacks == BANDS ? -2 * DARKNESS_MAX
                          : round_int(BAND * (1 - lacks - seam * dither_threshold(x % 2, y % 2)));
}

static void fill_bands(const Vignette *vignette, const Canvas *canvas, const double *creeps,
                       Arena *scratch)
{
    int width = canvas->width;
    const int16_t *across = axis_darkness(vignette, vignette->across, width, creeps, scratch);
    const int16_t *restrict down =
        axis_darkness(vignette, vignette->down, canvas->height, creeps + 2, scratch);
    int16_t *restrict columns = ARENA_ARRAY(scratch, int16_t, width);
    int clear = (int)(vignette->clear / vignette->band * BAND);
    int16_t most = vignette->fill == FILL_DITHERED ? 1 : BANDS;
    for (int first = 0; first < DITHER_PERIOD; first++) {
        for (int cell = 0; cell < DITHER_PERIOD; cell++) {
            for (int x = cell, nudge = dither_nudge(vignette, x, first); x < width;
                 x += DITHER_PERIOD) {
                columns[x] = (int16_t)max_int(across[x] + nudge - clear, -DARKNESS_MAX);
            }
        }
        for (int y = first; y < canvas->height; y += DITHER_PERIOD) {
            uint8_t *restrict row = canvas_row(canvas, y);
            for (int x = 0; x < width; x++) {
                int16_t bands = (int16_t)((int16_t)(columns[x] + down[y]) / BAND);
                bands = (int16_t)(bands < most ? bands : most);
                row[x] = (uint8_t)(bands > 0 ? band_ink(BANDS - 1) + most - bands : INK_CLEAR);
            }
        }
    }
}

/* Large and small ones take turns, since a row of equals would be a doily. */
static int lobe_size(int largest, Stream stream, int number)
{
    double share = random_real(stream, number, 0, 0, 1 - SMALLEST) + (number % 2 ? 0 : SMALLEST);
    return round_int(largest * lerp(SMALLEST, 1, share));
}

/* A ring of round lobes along the edge of a band. None comes so far in that a gap opens behind it.
 */
static void draw_lobes(const Vignette *vignette, int band, double phase, const double *creeps,
                       const Brush *brush)
{
    double scale = pow_real(vignette->clear + band * vignette->band, 1 / vignette->power);
    Stream stream = stream_branch(vignette->stream, band);
    double turn = 0;
    for (int i = 0, largest = vignette->lobe_size; turn < 1; i++) {
        int size = lobe_size(largest, stream, i);
        const Point *side = &vignette->ring[(int)(turn * CORNERS)];
        Point on = point_scale(point_lerp(side[0], side[1], fraction(turn * CORNERS)), scale);
        double bob = sin_turns(phase + RIPPLES * turn + random_real(stream, i, 1, 0, 1 / RIPPLES));
        double in = size * (INSET - (vignette->movement > 0) * BOB * (1 + bob)) -
                    SWELL * largest * noise_line(stream, i / BANK, 2, 0);
        Point at = point_scale(on, 1 - in / max_real(1, length_of(on.x, on.y)));
        oval_draw(brush, disc_box((Point){vignette->width / 2.0 + at.x / creeps[at.x > 0],
                                          vignette->height / 2.0 + at.y / creeps[2 + (at.y > 0)]},
                                  size));
        turn += SPACING * (size + lobe_size(largest, stream, i + 1)) /
                (scale * CORNERS * point_distance(side[0], side[1]));
    }
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Vignette *vignette = model;
    double phase = loop_phase(frame, vignette->frames);
    double creeps[4]; /* of the left, right, top and bottom sides */
    for (int side = 0; side < COUNT_OF(creeps); side++) {
        double lag = random_real(vignette->stream, side, 0, 0, SIDE_LAG);
        creeps[side] = 1 + vignette->movement * (1 + sin_turns(phase + lag));
    }
    fill_bands(vignette, canvas, creeps, work->scratch);
    Ink ranks[INK_COUNT] = {0}; /* the darker a band, the higher */
    for (int band = 0; band < BANDS; band++) {
        ranks[band_ink(band)] = (Ink)(band + 1);
    }
    for (int band = 0; vignette->edge == EDGE_LOBED && band < BANDS; band++) {
        Brush solid = {canvas, BRUSH_RANKED, band_ink(band), .table = ranks};
        Brush dithered = {canvas, BRUSH_DITHER, band_ink(BANDS - 1),
                          .cover = vignette->opacity * BAND_COVERS[band]};
        draw_lobes(vignette, band, phase, creeps,
                   vignette->fill == FILL_DITHERED ? &dithered : &solid);
    }
}

const Generator vignette_generator = {
    .name = "vignette",
    .summary = "Darkened corners that move very slightly.",
    .details = "Draw it over the whole screen, or make it the last layer of a scene. It uses the "
               "shadow ramp, so `colors` can tint it: the ramp's darkest step is the outermost "
               "band. The dither is fixed to the screen and does "
               "not crawl. With one frame it stands still.",
    .example =
        "{\"generator\": \"vignette\", \"opacity\": 0.6, \"colors\": {\"shadow\": \"#b01030\"}}",
    .params = params,
    .values_size = sizeof(Vignette),
    .ramps = RAMP_BIT(RAMP_SHADOW),
    .plan = plan_vignette,
    .draw = draw,
};
