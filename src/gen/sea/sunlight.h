/* Sunlight as a map of tones: rays that slant down from a waterline, or a burst around a point.
 * Water is lightened by it, and the rays generator colours it. */
#pragma once

#include "gen/sea/waterline.h"
#include "paint/vector.h"
#include "param/param.h"

enum {
    OVERLAY_TONES = 3,
    TONES_MAX = 4,
    WEDGES_MAX = 64
};

typedef enum {
    RAYS_STREAKS,
    RAYS_SHAFTS,
    RAYS_BURST,
    RAYS_NONE = RAYS_BURST /* what water offers in its place */
} RayKind;

/* As the keys of `rays` explain them, with only `angle` and `count` left "auto". */
typedef struct {
    RayKind kind;
    int length, thickness, count;
    double angle, shimmer, chance, tail_chance, density, arc;
    bool merge;
} RaySpec;

/* clang-format off */
#define SLANTED_RAY_PARAMS \
    {PARAM_REAL(RaySpec, chance, 0, 1), .fallback = "0.2", .when = "kind=streaks", \
     .help = "The chance that a surface column starts a streak. Above 0 there is at least one."}, \
    {PARAM_REAL(RaySpec, tail_chance, 0, 1), .fallback = "0.15", .when = "kind=streaks", \
     .help = "The share of streaks that end in a gap and a tail of 1 or 2 pixels."}, \
    {PARAM_INT(RaySpec, thickness, 1, 8), .fallback = "2", .when = "kind=streaks", \
     .help = "The width of a streak at the surface, in pixels. It tapers to 1."}, \
    {PARAM_BOOL(RaySpec, merge), .fallback = "true", .when = "kind=streaks", \
     .help = "Streaks one pixel apart run together, where they would make a checkerboard."}, \
    {PARAM_REAL(RaySpec, density, 0.05, 1), .fallback = "0.5", .when = "kind=shafts", \
     .help = "About how much of the surface lets a shaft through."}
/* clang-format on */

typedef struct Sunlight Sunlight;

/* `tones` is 1 for flat light, up to TONES_MAX. */
const Sunlight *sunlight_new(Arena *arena, Stream stream, RaySpec spec, const Waterline *line,
                             int tones);

/* The rows from the top of a frame that can be lit. */
int sunlight_rows(const Sunlight *light);

/* The steps that a frame costs beyond its pixels, for plan_check_work(). */
double sunlight_work(RaySpec spec, int width, int height);

/* Writes a tone for each lit pixel below `tops` on a clear map, whose sides wrap. */
void sunlight_cast(const Sunlight *light, double phase, const int16_t *tops, const Canvas *map,
                   Arena *scratch);

/* The same for a burst, in OVERLAY_TONES. Its centre lies between pixels. */
void sunburst_cast(RaySpec spec, Stream stream, Point centre, double phase, const Canvas *map);
