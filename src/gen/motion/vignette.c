#include "gen/generator.h"
#include "gen/motion/fringe.h"
#include "raster/dither.h"

typedef enum {
    FILL_TRANSLUCENT,
    FILL_DITHERED
} VignetteFill;

typedef enum {
    EDGE_SMOOTH,
    EDGE_LOBED
} Edge;

typedef struct {
    int width, height;
    VignetteFill fill;
    double opacity;
    double reach, softness;
    double roundness;
    Edge edge;
    int lobe_size;
    double movement;
    int frames;
    double fps;
} Vignette;

enum {
    BANDS = 4,
    BAND = 64,                 /* the darkness of one */
    DARKNESS_MAX = 250 * BAND, /* of a row or a column, so that their sum fits 16 bits */
};

static const double SEAM = 0.35; /* of a smooth, translucent band that is dithered into the next */
static const double SIDE_LAG = 0.25; /* of the loop, by which one side may follow another */
static const double BAND_OPACITIES[BANDS] = {0.16, 0.38, 0.67, 1};
static const double BAND_COVERS[BANDS] = {0.25, 0.5, 0.75, 1}; /* when dithered */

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

/* A pixel's depth is the sum of a power of each of its coordinates, which run from 0 at the centre
 * to 1 at the sides. Equal depths lie on a superellipse. */
typedef struct {
    const Vignette *vignette;
    double power;
    double *across, *down; /* each column's and each row's part of the depth, at rest */
    double clear, band;    /* the depth at which darkness starts, and that each band spans */
    double phases[4];      /* of the left, right, top and bottom sides */
    Fringe fringes[BANDS];
} Model;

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

static void add_fringes(Model *model, Plan *plan)
{
    const Vignette *vignette = model->vignette;
    int size = OR_AUTO(vignette->lobe_size,
                       clamp_int(min_int(vignette->width, vignette->height) / 5, 6, 256));
    Stream stream = stream_named(plan->seed, "fringe");
    for (int band = 0; band < BANDS; band++) {
        double out = pow_real(model->clear + band * model->band, 1 / model->power) / 2;
        Point radii = {vignette->width * out, vignette->height * out};
        model->fringes[band] =
            fringe_new(radii, model->power, size, stream_branch(stream, band), plan->arena);
    }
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
    model->across = axis_powers(plan->arena, vignette->width, model->power);
    model->down = axis_powers(plan->arena, vignette->height, model->power);
    model->clear = 2 * pow_real(1 - vignette->reach, model->power);
    double dark = 2 * pow_real(1 - vignette->reach * (1 - vignette->softness), model->power);
    model->band = (dark - model->clear) / BANDS;
    Stream stream = stream_named(plan->seed, "vignette");
    for (int side = 0; side < COUNT_OF(model->phases); side++) {
        model->phases[side] = random_real(stream, side, 0, 0, SIDE_LAG);
    }
    if (vignette->edge == EDGE_LOBED) {
        add_fringes(model, plan);
    }
    for (int band = 0; vignette->fill == FILL_TRANSLUCENT && band < BANDS; band++) {
        palette_fade(&plan->palette, band_ink(band), vignette->opacity * BAND_OPACITIES[band]);
    }
    return true;
}

/* `creeps` are those of the axis's two sides. */
static int16_t *axis_darkness(const Model *model, const double *powers, int length,
                              const double *creeps, Arena *arena)
{
    int16_t *darkness = ARENA_ARRAY(arena, int16_t, length);
    for (int half = 0; half < 2; half++) {
        double gain = BAND / model->band * pow_real(1 + creeps[half], model->power);
        for (int i = half * length / 2; i < (half + 1) * length / 2; i++) {
            darkness[i] = (int16_t)min_real(powers[i] * gain, DARKNESS_MAX);
        }
    }
    return darkness;
}

typedef struct {
    const Canvas *canvas;
    int16_t *columns[2]; /* for even and odd rows, with the seams' dither added */
    const int16_t *rows;
    int16_t clear;
} VignetteRows;

static void shade_row(uint8_t *restrict out, const int16_t *restrict columns, int width,
                      int16_t row)
{
    int16_t past_lightest = (int16_t)(band_ink(0) + 1);
    for (int x = 0; x < width; x++) {
        int16_t bands = (int16_t)((int16_t)(columns[x] + row) / BAND);
        bands = (int16_t)(bands < BANDS ? bands : BANDS);
        out[x] = (uint8_t)(bands > 0 ? past_lightest - bands : INK_CLEAR);
    }
}

static void shade_rows(void *context, int top, int bottom, const Workspace *work)
{
    (void)work;
    const VignetteRows *shading = context;
    for (int y = top; y < bottom; y++) {
        shade_row(canvas_row(shading->canvas, y), shading->columns[y % 2], shading->canvas->width,
                  (int16_t)(shading->rows[y] - shading->clear));
    }
}

static void fill_bands(const Model *model, const Canvas *canvas, const double *creeps,
                       const Workspace *work)
{
    const Vignette *vignette = model->vignette;
    const int16_t *across =
        axis_darkness(model, model->across, canvas->width, creeps, work->scratch);
    VignetteRows shading = {
        .canvas = canvas,
        .rows = axis_darkness(model, model->down, canvas->height, creeps + 2, work->scratch),
        .clear = (int16_t)(model->clear / model->band * BAND),
    };
    double seam = vignette->fill == FILL_TRANSLUCENT && vignette->edge == EDGE_SMOOTH ? SEAM : 0;
    for (int y = 0; y < 2; y++) {
        /* The 2 by 2 corner of the matrix keeps a seam to three even patterns. */
        int nudges[2] = {round_int(BAND * (1 - seam * dither_threshold(0, y))),
                         round_int(BAND * (1 - seam * dither_threshold(1, y)))};
        shading.columns[y] = ARENA_ARRAY(work->scratch, int16_t, canvas->width);
        for (int x = 0; x < canvas->width; x++) {
            shading.columns[y][x] = (int16_t)(across[x] + nudges[x % 2]);
        }
    }
    parallel_rows(work->pool, canvas->width, canvas->height, shade_rows, &shading);
}

/* Turns each band into a pattern of the darkest ink. */
static void stipple(const Canvas *canvas, double opacity, Arena *scratch)
{
    Ink darkest = band_ink(BANDS - 1);
    Ink *lightest = ARENA_ARRAY(scratch, Ink, canvas->width); /* that covers each pixel of a row */
    for (int first = 0; first < DITHER_PERIOD; first++) {
        for (int x = 0; x < DITHER_PERIOD; x++) {
            lightest[x] = INK_CLEAR;
            for (int band = BANDS - 1;
                 band >= 0 && dither_covers(x, first, opacity * BAND_COVERS[band]); band--) {
                lightest[x] = band_ink(band);
            }
        }
        for (int x = DITHER_PERIOD; x < canvas->width; x++) {
            lightest[x] = lightest[x % DITHER_PERIOD];
        }
        for (int y = first; y < canvas->height; y += DITHER_PERIOD) {
            uint8_t *row = canvas_row(canvas, y);
            for (int x = 0, width = canvas->width; x < width; x++) {
                /* Taking 1 away makes clear the highest ink, so that it stays clear. */
                row[x] = (uint8_t)(row[x] - 1) < lightest[x] ? darkest : INK_CLEAR;
            }
        }
    }
}

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const Model *model = context;
    const Vignette *vignette = model->vignette;
    FringeFrame moment = {loop_phase(frame, vignette->frames), .bobs = vignette->movement > 0};
    for (int side = 0; side < COUNT_OF(moment.creeps); side++) {
        moment.creeps[side] =
            vignette->movement * (1 + sin_turns(moment.phase + model->phases[side]));
    }
    fill_bands(model, canvas, moment.creeps, work);
    for (int band = 0; band < BANDS; band++) {
        fringe_draw(model->fringes[band], canvas, band_ink(band), &moment);
    }
    if (vignette->fill == FILL_DITHERED) {
        stipple(canvas, vignette->opacity, work->scratch);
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
