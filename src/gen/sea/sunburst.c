#include "gen/sea/sunlight.h"

#include "raster/dither.h"

enum {
    SECTORS = 4096, /* in a full turn */
    SUBPIXELS = 2,  /* steps of a distance in one pixel */
};

static const double FADE_SHARE = 0.24; /* of the distance, over which the faintest tone fades */
static const double USUAL_WEDGES = 23, USUAL_LENGTH = 64;            /* a shorter burst has fewer */
static const double FEWEST = 0.62, SLIMMEST = 0.42, SHORTEST = 0.76; /* against the most */
static const double SLIM_FILL = 0.5, BROAD_FILL = 0.72; /* of its slice that a wedge fills */
static const double SPAN_MAX = 0.125;                   /* turns */
static const double SWAY = 0.1, PULSE = 0.2; /* of a slice and of a length, at full shimmer */

/* Ever brighter tones make a shorter, more pointed core and a smaller glow. All are shares. */
static const struct {
    double length, width, taper, glow;
} tones[OVERLAY_TONES] = {{1, 1, 0, 0.38}, {0.74, 0.9, 0.42, 0.26}, {0.48, 0.85, 0.6, 0.18}};

/* Where a pixel lies, seen from the centre. */
typedef struct {
    uint16_t sector, distance;
    uint16_t dithered; /* the distance for the faintest tone; the brighter ones have clean edges */
} Bearing;

typedef struct {
    double middle, slice, span; /* in sectors */
    double length;              /* in pixels */
    double phase;
} Wedge;

struct Sunburst {
    RaySpec spec;
    Rect frame;
    double aim, arc; /* in sectors */
    Bearing *bearings;
    Wedge *wedges;
};

static void measure_rows(void *context, int top, int bottom, const Workspace *work)
{
    (void)work;
    const Sunburst *burst = context;
    for (int y = top; y < bottom; y++) {
        Bearing *row = burst->bearings + (size_t)y * (size_t)burst->frame.width;
        double down = burst->frame.y + y + 0.5;
        for (int x = 0; x < burst->frame.width; x++) {
            double across = burst->frame.x + x + 0.5;
            row[x].sector = (uint16_t)((int)((angle_turns(down, across) + 1) * SECTORS) % SECTORS);
            double distance = length_of(across, down) * SUBPIXELS;
            double dithered = distance * (1 + FADE_SHARE * dither_threshold(x, y));
            row[x].distance = (uint16_t)min_real(distance, UINT16_MAX);
            row[x].dithered = (uint16_t)min_real(dithered, UINT16_MAX);
        }
    }
}

/* Broad, slim and middling wedges share the arc, in an order that each seed has for itself. */
static void place_wedges(const Sunburst *burst, Stream stream)
{
    const RaySpec *spec = &burst->spec;
    Wedge *wedges = burst->wedges;
    double size = random_unit(stream, 0, 0);
    double total = 0;
    for (int i = 0; i < spec->count; i++) {
        size = fraction(size + random_real(stream, i, 1, 0.3, 0.7));
        double slice = lerp(SLIMMEST, 1, size * size);
        double length = lerp(SHORTEST, 1, sqrt(size) * random_real(stream, i, 2, 0.8, 1));
        wedges[i] = (Wedge){0, slice, slice * lerp(SLIM_FILL, BROAD_FILL, size),
                            spec->length * length, i * GOLDEN + random_real(stream, i, 3, 0, 0.3)};
        total += wedges[i].slice;
    }
    double scale = burst->arc / total;
    double edge = burst->aim - burst->arc / 2;
    for (Wedge *wedge = wedges; wedge < wedges + spec->count; wedge++) {
        wedge->slice *= scale;
        wedge->span = clamp_real(wedge->span * scale, 2, SPAN_MAX * SECTORS);
        wedge->middle = edge + wedge->slice / 2;
        edge += wedge->slice;
    }
}

const Sunburst *sunburst_new(Arena *arena, Pool *pool, Stream stream, RaySpec spec, Rect frame)
{
    double most = USUAL_WEDGES * sqrt(spec.arc / 360 * min_real(1, spec.length / USUAL_LENGTH));
    spec.count = OR_AUTO(spec.count, ceil_int(most * random_real(stream, 0, 4, FEWEST, 1)));
    Sunburst *burst = ARENA_NEW(arena, Sunburst);
    *burst = (Sunburst){spec,
                        frame,
                        OR_AUTO(spec.angle, 0) / 360 * SECTORS,
                        spec.arc / 360 * SECTORS,
                        ARENA_ARRAY(arena, Bearing, rect_area(frame)),
                        ARENA_ARRAY(arena, Wedge, spec.count)};
    place_wedges(burst, stream);
    parallel_rows(pool, frame.width, frame.height, measure_rows, burst);
    return burst;
}

/* How far each tone reaches in one sector. */
typedef struct {
    uint16_t tones[OVERLAY_TONES];
} Reach;

/* Lights `span` sectors around `middle` for `length` pixels, less a share of `taper` at the sides.
 */
static void light_sectors(Reach *reaches, int tone, double middle, double span, double length,
                          double taper)
{
    double slope = 2 * taper / span;
    for (int sector = ceil_int(middle - span / 2); sector < middle + span / 2; sector++) {
        double far = length * SUBPIXELS * (1 - slope * fabs(sector - middle));
        uint16_t *reach = &reaches[(unsigned)sector % SECTORS].tones[tone];
        *reach = (uint16_t)max_real(*reach, far);
    }
}

void sunburst_cast(const Sunburst *burst, double phase, const Canvas *map, Arena *scratch)
{
    const RaySpec *spec = &burst->spec;
    Reach *reaches = ARENA_ARRAY(scratch, Reach, SECTORS);
    for (int tone = 0; tone < OVERLAY_TONES; tone++) {
        for (const Wedge *wedge = burst->wedges; wedge < burst->wedges + spec->count; wedge++) {
            Point swing = point_scale(heading_of(phase + wedge->phase), spec->shimmer);
            double length = wedge->length * (1 - PULSE * (spec->shimmer + swing.y) / 2);
            light_sectors(reaches, tone, wedge->middle + wedge->slice * SWAY * swing.x,
                          wedge->span * tones[tone].width, length * tones[tone].length,
                          tones[tone].taper);
        }
        /* A glow covers the centre, where the wedges are thinner than a pixel. */
        light_sectors(reaches, tone, burst->aim, burst->arc,
                      max_real(1, spec->length * tones[tone].glow), 0);
    }
    int width = map->width;
    for (int y = 0; y < map->height; y++) {
        const Bearing *bearings = burst->bearings + (size_t)y * (size_t)width;
        uint8_t *restrict row = canvas_row(map, y);
        for (int x = 0; x < width; x++) {
            const uint16_t *far = reaches[bearings[x].sector].tones;
            uint16_t distance = bearings[x].distance;
            row[x] = (uint8_t)((bearings[x].dithered < far[0]) + (distance < far[1]) +
                               (distance < far[2]));
        }
    }
}
