/* The parts of a landscape's layer, and their painters. */
#pragma once

#include "paint/noise.h"
#include "paint/shape.h"
#include "param/param.h"
#include "sheet/import.h"

typedef enum {
    FEATURE_HILLS,
    FEATURE_PEAKS,
    FEATURE_DUNES,
    FEATURE_PINES,
    FEATURE_FOLIAGE,
    FEATURE_TRUNKS,
    FEATURE_CRAGS,
    FEATURE_SPIKES,
    FEATURE_BUILDINGS,
    FEATURE_SCATTER,
    FEATURE_SKY,
    FEATURE_LAKE,
    FEATURE_RAYS,
    FEATURE_MIST
} FeatureKind;

/* feature_params explains each field. Lengths are shares of the landscape's height. */
typedef struct {
    FeatureKind kind;
    Source source;
    Ramp ramp;
    int shade;
    double level;
    double rise[2];
    double tallest_at;
    double spacing, density, sink, aspect;
    bool hang, water;
    double snow, rough, squash;
    Ramp leaves, lamps;
    double lit, gables;
    double zenith, sun, position[2];
} Feature;

extern const Param feature_params[];

/* The air before a pixel is one byte: its mist times GLOW_LEVELS, plus its glow. */
enum {
    MIST_LEVELS = 4, /* from none to the thickest */
    GLOW_LEVELS = 4, /* each is half a step of the air's ramp lighter */
    HAZE_COUNT = MIST_LEVELS * GLOW_LEVELS
};

/* The ground of a column that has no land. */
static const double NO_GROUND = DBL_MAX;

/* A feature as it is being painted. */
typedef struct {
    const Feature *keys;
    const Canvas *canvas;       /* indexed and clear. It wraps along x */
    const Canvas *inks, *hazes; /* the layer so far, on which the parts made of air work */
    double *ground;             /* for each column, the row on which things stand. Land raises it */
    const Import *source;
    Ramp ramp;
    double horizon; /* the air's step there */
    Stream stream;
    const Workspace *work;
} Easel;

/* One of the things in a feature's row. */
typedef struct {
    Point foot;
    double height; /* in pixels */
    Stream stream;
    int number;
} Spot;

typedef LIST_OF(Spot) Spots;

/* From the back to the front. One is as tall as `rise` allows. */
Spots easel_spots(const Easel *easel);

/* The most that there can be. */
int feature_spot_count(const Feature *feature, int width, int height);

Ramp feature_ramp(const Feature *feature, Ramp air);
void feature_paint(const Easel *easel);

/* An upper bound on the steps that painting takes. */
double feature_work(const Feature *feature, int width, int height);

/* The row of the feature's `level`; auto is the bottom edge. */
static inline double easel_level(const Easel *easel)
{
    return easel->canvas->height * (1 - OR_AUTO(easel->keys->level, 0));
}

static inline Ink easel_ink(const Easel *easel, int step)
{
    return ink_of(easel->ramp, step + easel->keys->shade);
}

static inline Brush easel_brush(const Easel *easel, int step)
{
    return (Brush){easel->canvas, .ink = easel_ink(easel, step), .wrap = WRAP_X};
}

static inline void easel_put(const Easel *easel, int x, int y, Ink ink)
{
    canvas_put(easel->canvas, wrap_int(x, easel->canvas->width), y, ink);
}

/* The canvas from the row above the highest that is painted, to which a clean-up can keep. */
Canvas easel_painted(const Easel *easel);

/* Rows of noise that wrap with the canvas, in cells of so many pixels. */
const float *easel_noise(const Easel *easel, int number, Point cell, int rows, int octaves);

/* The same along a line. */
static inline double easel_wave(const Easel *easel, int row, double x, double cell)
{
    int cells = max_int(1, round_int(easel->canvas->width / cell));
    return noise_line(easel->stream, x * cells / easel->canvas->width, -1 - row, cells);
}

/* The light on a round column, from 0 to 1. `across` runs from -1 at its left edge to 1. */
static inline double column_light(double across)
{
    const double brightest = -0.6, spread = 1.2;
    return ease_hump((across - brightest) / spread);
}

typedef void FeaturePainter(const Easel *easel);

FeaturePainter paint_hills, paint_dunes, paint_peaks;      /* land */
FeaturePainter paint_pines, paint_foliage, paint_trunks;   /* woods */
FeaturePainter paint_crags, paint_spikes, paint_buildings; /* stone */
FeaturePainter paint_sky, paint_lake, paint_rays, paint_mist;
