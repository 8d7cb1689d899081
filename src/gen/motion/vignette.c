#include "base/random.h"
#include "gen/generator.h"
#include "raster/dither.h"

typedef enum {
    FILL_TRANSLUCENT,
    FILL_DITHERED
} Fill;

typedef struct {
    int width, height;
    Fill fill;
    double opacity;
    double reach;
    double roundness;
    double movement;
    int frames;
    double fps;
} Vignette;

enum {
    BANDS = 4,
    BAND_BITS = 8, /* darkness is counted in 256ths of a band */
    BAND = 1 << BAND_BITS,
    DARKNESS_MAX = 48 * BAND, /* of a row or a column, so that their sum fits 16 bits */
};

static const double SEAM = 0.45; /* of a translucent band that is dithered into the next */

static const char *const fills[] = {"translucent", "dithered", NULL};

static const Param params[] = {
    {PARAM_INT(Vignette, width, 8, FRAME_SIDE_MAX), .fallback = "320",
     .help = "The screen's width in pixels."},
    {PARAM_INT(Vignette, height, 8, FRAME_SIDE_MAX), .fallback = "180",
     .help = "The screen's height in pixels."},
    {PARAM_CHOICE(Vignette, fill, fills), .fallback = "translucent",
     .help = "Four see-through bands, or a pattern of solid pixels that thickens."},
    {PARAM_REAL(Vignette, opacity, 0.1, 1), .fallback = "0.4", .help = "How dark the corners are."},
    {PARAM_REAL(Vignette, reach, 0.1, 0.9), .fallback = "0.4",
     .help = "How far it comes in, as a share of the way from a corner to the centre."},
    {PARAM_REAL(Vignette, roundness, 0, 1), .fallback = "0.7",
     .help = "1 leaves an oval clear, and 0 nearly a rectangle."},
    {PARAM_REAL(Vignette, movement, 0, 0.2), .fallback = "0.012",
     .help = "How far each side creeps in and out, as a share of the way to the centre."},
    {PARAM_FRAMES(Vignette), .fallback = "24"},
    {PARAM_FPS(Vignette), .fallback = "6"},
    {0},
};

typedef struct {
    const Vignette *vignette;
    double phases[4];      /* of the left, right, top and bottom sides */
    double power;          /* of the superellipse */
    double clear;          /* the sum of both axes' powers at which darkness starts */
    double gain;           /* darkness for each unit of that sum */
    double *across, *down; /* each column's and each row's power, at rest */
} Model;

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
    const Vignette *vignette = values;
    plan->backdrop = BACKDROP_SKY;
    FrameSpec spec = {"vignette",       vignette->width,
                      vignette->height, .count = vignette->frames,
                      vignette->fps,    true};
    if (!plan_add_animation(plan, spec, error)) {
        return false;
    }
    Model *model = ARENA_NEW(plan->arena, Model);
    plan->model = model;
    model->vignette = vignette;
    model->power = lerp(5, 2, vignette->roundness);
    model->clear = 2 * pow_real(1 - vignette->reach, model->power);
    model->gain =
        (vignette->fill == FILL_DITHERED ? vignette->opacity : BANDS) * BAND / (2 - model->clear);
    model->across = axis_powers(plan->arena, vignette->width, model->power);
    model->down = axis_powers(plan->arena, vignette->height, model->power);
    Stream stream = stream_named(plan->seed, "vignette");
    for (int side = 0; side < COUNT_OF(model->phases); side++) {
        model->phases[side] = random_unit(stream, side, 0);
    }
    for (int band = 1; vignette->fill == FILL_TRANSLUCENT && band <= BANDS; band++) {
        palette_fade(&plan->palette, ink_of(RAMP_SHADOW, BANDS - band),
                     vignette->opacity * band * (band + 3) / (BANDS * (BANDS + 3)));
    }
    return true;
}

/* `side` is the first of the axis's two. */
static int16_t *axis_darkness(const Model *model, const double *powers, int length, int side,
                              double phase, Arena *arena)
{
    int16_t *darkness = ARENA_ARRAY(arena, int16_t, length);
    for (int half = 0; half < 2; half++) {
        double creep =
            model->vignette->movement * (1 + sin_turns(phase + model->phases[side + half]));
        double gain = model->gain * pow_real(1 + creep, model->power);
        for (int i = half * length / 2; i < (half + 1) * length / 2; i++) {
            darkness[i] = (int16_t)min_real(powers[i] * gain, DARKNESS_MAX);
        }
    }
    return darkness;
}

typedef struct {
    const Canvas *canvas;
    int16_t *columns[DITHER_PERIOD]; /* for each row of the dither, with that dither added */
    const int16_t *rows;
    int16_t clear, bands;
} Shading;

static void shade_row(uint8_t *restrict out, const int16_t *restrict columns, int width,
                      int16_t row, int16_t bands)
{
    int16_t past_lightest = (int16_t)(ink_of(RAMP_SHADOW, 0) + bands);
    for (int x = 0; x < width; x++) {
        int16_t band = (int16_t)((int16_t)(columns[x] + row) / BAND);
        band = (int16_t)(band < bands ? band : bands);
        out[x] = (uint8_t)(band > 0 ? past_lightest - band : INK_CLEAR);
    }
}

static void shade_rows(void *context, int top, int bottom, const Workspace *work)
{
    (void)work;
    const Shading *shading = context;
    for (int y = top; y < bottom; y++) {
        shade_row(canvas_row(shading->canvas, y), shading->columns[y % DITHER_PERIOD],
                  shading->canvas->width, (int16_t)(shading->rows[y] - shading->clear),
                  shading->bands);
    }
}

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const Model *model = context;
    bool dithered = model->vignette->fill == FILL_DITHERED;
    double phase = loop_phase(frame, model->vignette->frames);
    const int16_t *across =
        axis_darkness(model, model->across, canvas->width, 0, phase, work->scratch);
    Shading shading = {
        .canvas = canvas,
        .rows = axis_darkness(model, model->down, canvas->height, 2, phase, work->scratch),
        .clear = (int16_t)(model->clear * model->gain),
        .bands = dithered ? 1 : BANDS,
    };
    for (int y = 0; y < DITHER_PERIOD; y++) {
        int nudges[DITHER_PERIOD];
        for (int x = 0; x < DITHER_PERIOD; x++) {
            /* The 2 by 2 corner of the matrix keeps a seam to three even patterns. */
            double coarse = (dither_level(x, y) / 4 + 0.5) / 4;
            nudges[x] = round_int(BAND * (1 - (dithered ? dither_threshold(x, y) : SEAM * coarse)));
        }
        shading.columns[y] = ARENA_ARRAY(work->scratch, int16_t, canvas->width);
        for (int x = 0; x < canvas->width; x++) {
            shading.columns[y][x] = (int16_t)(across[x] + nudges[x % DITHER_PERIOD]);
        }
    }
    parallel_rows(work->pool, canvas->width, canvas->height, shade_rows, &shading);
}

const Generator vignette_generator = {
    .name = "vignette",
    .summary = "Darkened corners that move very slightly.",
    .details = "Draw it over the whole screen, or make it the last layer of a scene. It uses the "
               "shadow ramp, so `colors` can tint it. The dither is fixed to the screen and does "
               "not crawl. With one frame it stands still.",
    .example =
        "{\"generator\": \"vignette\", \"opacity\": 0.6, \"colors\": {\"shadow\": \"#b01030\"}}",
    .params = params,
    .values_size = sizeof(Vignette),
    .ramps = RAMP_BIT(RAMP_SHADOW),
    .plan = plan_vignette,
    .draw = draw,
};
