#include "gen/sea/burst.h"

#include "raster/dither.h"

enum {
    SECTORS = 4096, /* in a full turn */
    SUBPIXELS = 2,  /* steps of a distance in one pixel */
};

#define FADE_SHARE 0.24   /* of the distance, over which the faintest tone is dithered away */
#define USUAL_WEDGES 23.0 /* at most, in a full turn */
#define USUAL_LENGTH 64.0 /* pixels; a shorter burst has fewer */
#define SLIMMEST 0.42     /* slice of the arc, against the broadest */
#define SHORTEST 0.76     /* wedge, against the longest */
#define SLIM_FILL 0.5     /* the share of its slice that a wedge fills */
#define BROAD_FILL 0.72
#define SPAN_MAX 0.125 /* turns */
#define SWAY 0.1       /* slices that a wedge swings each way, at full shimmer */
#define PULSE 0.2      /* the share of its length that it loses */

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

struct Burst {
    BurstSpec spec;
    Bearing *bearings;
    Wedge *wedges;
};

static void measure_rows(void *context, int top, int bottom, const Workspace *work)
{
    (void)work;
    const Burst *burst = context;
    const BurstSpec *spec = &burst->spec;
    for (int y = top; y < bottom; y++) {
        Bearing *row = burst->bearings + (size_t)y * (size_t)spec->width;
        double down = y + 0.5 - spec->centre.y;
        for (int x = 0; x < spec->width; x++) {
            double across = x + 0.5 - spec->centre.x;
            row[x].sector = (uint16_t)((int)((angle_turns(down, across) + 1) * SECTORS) % SECTORS);
            double distance = length_of(across, down) * SUBPIXELS;
            double dithered = distance * (1 + FADE_SHARE * dither_threshold(x, y));
            row[x].distance = (uint16_t)min_real(distance, UINT16_MAX);
            row[x].dithered = (uint16_t)min_real(dithered, UINT16_MAX);
        }
    }
}

int burst_usual_count(Stream stream, double length, double arc)
{
    double most = USUAL_WEDGES * sqrt(arc * min_real(1, length / USUAL_LENGTH));
    return ceil_int(most * random_real(stream, 0, 4, 0.62, 1));
}

/* Broad, slim and middling wedges share the arc, in an order that each seed has for itself. */
static Wedge *place_wedges(Arena *arena, Stream stream, const BurstSpec *spec)
{
    Wedge *wedges = ARENA_ARRAY(arena, Wedge, spec->count);
    double size = random_unit(stream, 0, 0);
    double total = 0;
    for (int i = 0; i < spec->count; i++) {
        size = fraction(size + random_real(stream, i, 1, 0.3, 0.7));
        double slice = lerp(SLIMMEST, 1, size * size);
        wedges[i] =
            (Wedge){.slice = slice,
                    .span = slice * lerp(SLIM_FILL, BROAD_FILL, size),
                    .length = spec->length *
                              lerp(SHORTEST, 1, sqrt(size) * random_real(stream, i, 2, 0.8, 1)),
                    .phase = i * GOLDEN + random_real(stream, i, 3, 0, 0.3)};
        total += wedges[i].slice;
    }
    double scale = spec->arc * SECTORS / total;
    double edge = (spec->aim - spec->arc / 2) * SECTORS;
    for (Wedge *wedge = wedges; wedge < wedges + spec->count; wedge++) {
        wedge->slice *= scale;
        wedge->span = clamp_real(wedge->span * scale, 2, SPAN_MAX * SECTORS);
        wedge->middle = edge + wedge->slice / 2;
        edge += wedge->slice;
    }
    return wedges;
}

const Burst *burst_new(Arena *arena, Pool *pool, Stream stream, BurstSpec spec)
{
    Burst *burst = ARENA_NEW(arena, Burst);
    *burst = (Burst){spec, ARENA_ARRAY(arena, Bearing, spec.width * spec.height),
                     place_wedges(arena, stream, &spec)};
    parallel_rows(pool, spec.width, spec.height, measure_rows, burst);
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

static void spread_wedge(const Wedge *wedge, double shimmer, double phase, Reach *reaches)
{
    double turn = phase + wedge->phase;
    double middle = wedge->middle + wedge->slice * shimmer * SWAY * cos_turns(turn);
    double length = wedge->length * (1 - shimmer * PULSE * (1 + sin_turns(turn)) / 2);
    for (int tone = 0; tone < OVERLAY_TONES; tone++) {
        light_sectors(reaches, tone, middle, wedge->span * tones[tone].width,
                      length * tones[tone].length, tones[tone].taper);
    }
}

void burst_cast(const Burst *burst, double phase, const Canvas *map, Arena *scratch)
{
    const BurstSpec *spec = &burst->spec;
    Reach *reaches = ARENA_ARRAY(scratch, Reach, SECTORS);
    for (int wedge = 0; wedge < spec->count; wedge++) {
        spread_wedge(&burst->wedges[wedge], spec->shimmer, phase, reaches);
    }
    /* A glow covers the centre, where the wedges are thinner than a pixel. */
    for (int tone = 0; tone < OVERLAY_TONES; tone++) {
        light_sectors(reaches, tone, spec->aim * SECTORS, spec->arc * SECTORS,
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
