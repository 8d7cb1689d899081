#include "gen/sea/burst.h"

#include "raster/dither.h"

enum {
    SECTORS = 4096, /* in a full turn */
    SUBPIXELS = 2,  /* steps of a distance in one pixel */
};

#define FADE_SHARE 0.2   /* of the distance, over which one tone is dithered into the next */
#define WEDGE_SHARE 0.76 /* of the space between two wedges' middles, for the broadest */

/* Where a pixel lies, seen from the centre. */
typedef struct {
    uint16_t sector, distance;
} Bearing;

struct Burst {
    BurstSpec spec;
    Stream stream;
    Bearing *bearings;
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
            double distance = length_of(across, down) * (1 + FADE_SHARE * dither_threshold(x, y));
            row[x].distance = (uint16_t)min_real(distance * SUBPIXELS, UINT16_MAX);
        }
    }
}

const Burst *burst_new(Arena *arena, Pool *pool, Stream stream, BurstSpec spec)
{
    Burst *burst = ARENA_NEW(arena, Burst);
    *burst = (Burst){spec, stream, ARENA_ARRAY(arena, Bearing, spec.width * spec.height)};
    parallel_rows(pool, spec.width, spec.height, measure_rows, burst);
    return burst;
}

/* How far each tone reaches in one sector. */
typedef struct {
    uint16_t tones[OVERLAY_TONES];
} Reach;

/* Long, broad wedges and short, slim ones take turns. */
static void spread_wedge(const Burst *burst, int wedge, double phase, Reach *reaches)
{
    static const double core_lengths[OVERLAY_TONES] = {1, 0.74, 0.48};
    static const double core_widths[OVERLAY_TONES] = {1, 0.7, 0.7};
    const BurstSpec *spec = &burst->spec;
    Stream stream = stream_branch(burst->stream, wedge);
    double turn = phase + wedge * 0.382 + random_real(stream, 0, 0, 0, 0.3);
    double size = (wedge % 2 ? 0.8 : 1) * random_real(stream, 1, 0, 0.88, 1);
    double pitch = spec->arc / spec->count * SECTORS;
    double place = wedge + 0.5 + random_real(stream, 2, 0, -0.12, 0.12) +
                   spec->shimmer * 0.1 * cos_turns(turn);
    double middle = (spec->aim - spec->arc / 2) * SECTORS + place * pitch;
    double radius = max_real(1, min_real(pitch, SECTORS / 6) * WEDGE_SHARE * size * size / 2);
    double length = spec->length * sqrt(size) * (1 - spec->shimmer * 0.1 * (1 + sin_turns(turn)));
    for (int tone = 0; tone < OVERLAY_TONES; tone++) {
        double half = radius * core_widths[tone];
        double far = length * core_lengths[tone] * SUBPIXELS;
        for (int sector = ceil_int(middle - half); sector < middle + half; sector++) {
            uint16_t *reach = &reaches[(unsigned)sector % SECTORS].tones[tone];
            *reach = (uint16_t)max_real(*reach, far);
        }
    }
}

void burst_cast(const Burst *burst, double phase, const Canvas *map, Arena *scratch)
{
    Reach *reaches = ARENA_ARRAY(scratch, Reach, SECTORS);
    for (int wedge = 0; wedge < burst->spec.count; wedge++) {
        spread_wedge(burst, wedge, phase, reaches);
    }
    /* A glow covers the centre, where the wedges are thinner than a pixel. */
    const BurstSpec *spec = &burst->spec;
    int first = ceil_int((spec->aim - spec->arc / 2) * SECTORS);
    int count = ceil_int(spec->arc * SECTORS);
    static const double glows[OVERLAY_TONES] = {0.4, 0.28, 0.18};
    for (int tone = 0; tone < OVERLAY_TONES; tone++) {
        uint16_t glow = (uint16_t)max_real(SUBPIXELS, burst->spec.length * glows[tone] * SUBPIXELS);
        for (int i = 0; i < count; i++) {
            Reach *reach = &reaches[(unsigned)(first + i) % SECTORS];
            reach->tones[tone] = (uint16_t)max_int(reach->tones[tone], glow);
        }
    }
    int width = map->width;
    for (int y = 0; y < map->height; y++) {
        const Bearing *bearings = burst->bearings + (size_t)y * (size_t)width;
        uint8_t *restrict row = canvas_row(map, y);
        for (int x = 0; x < width; x++) {
            const uint16_t *tones = reaches[bearings[x].sector].tones;
            uint16_t distance = bearings[x].distance;
            row[x] =
                (uint8_t)((distance < tones[0]) + (distance < tones[1]) + (distance < tones[2]));
        }
    }
}
