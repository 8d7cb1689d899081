/* Sunlight that slants down from a surface, as a map of tones. Water is lightened by it, and the
 * rays generator colours it. */
#pragma once

#include "base/random.h"
#include "param/param.h"
#include "raster/canvas.h"

enum {
    OVERLAY_TONES = 3,
    TONES_MAX = 4
};

/* Each generator offers the kinds up to its own third one. */
typedef enum {
    LIGHT_STREAKS,
    LIGHT_SHAFTS,
    LIGHT_OTHER
} LightKind;

typedef struct {
    LightKind kind;
    double chance, tail_chance;
    int thickness;
    bool merge;
    double density;
    double angle, shimmer;
    int length;
} LightSpec;

/* The rows for a struct with the fields of LightSpec, after its `kind`. */
/* clang-format off */
#define SLANTED_LIGHT_PARAMS(Struct) \
    {PARAM_REAL(Struct, chance, 0, 1), .fallback = "0.2", .when = "kind=streaks", \
     .help = "The chance that a surface column starts a streak. Above 0 there is at least one."}, \
    {PARAM_REAL(Struct, tail_chance, 0, 1), .fallback = "0.15", .when = "kind=streaks", \
     .help = "The share of streaks that end in a gap and a tail of 1 or 2 pixels."}, \
    {PARAM_INT(Struct, thickness, 1, 8), .fallback = "2", .when = "kind=streaks", \
     .help = "The width of a streak at the surface, in pixels. It tapers to 1."}, \
    {PARAM_BOOL(Struct, merge), .fallback = "true", .when = "kind=streaks", \
     .help = "Streaks one pixel apart run together, where they would make a checkerboard."}, \
    {PARAM_REAL(Struct, density, 0.05, 1), .fallback = "0.5", .when = "kind=shafts", \
     .help = "About how much of the surface lets a shaft through."}
/* clang-format on */

typedef struct Light Light;

/* The space to be lit, and the tones to use: 1 for flat light, up to TONES_MAX. */
typedef struct {
    int width, height;
    int rest; /* the row that the light comes through */
    int tones;
} LightSpace;

/* The spec's `length` must be a number; its `angle` may be AUTO. */
const Light *light_new(Arena *arena, Stream stream, LightSpec spec, LightSpace space);

/* The rows from the top of the space that can be lit, under a surface no lower than `trough`. */
int light_rows(const Light *light, int trough);

/* The steps that a frame costs beyond its pixels, for plan_check_work(). */
double light_work(LightSpec spec, int width, int height);

/* Writes a tone for each lit pixel below `tops` on a clear map, which may be shorter than the
 * space. The map's sides wrap. */
void light_cast(const Light *light, double phase, const int16_t *tops, const Canvas *map,
                Arena *scratch);
