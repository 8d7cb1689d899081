/* How each kind of cloud is put together from billows. */
#include "gen/sky/billow.h"
#include "gen/sky/heaps.h"
#include "gen/sky/wisps.h"

/* Past this radius in pixels, the lobes of a bank grow more in number than in size. */
static const double LARGE_RIDGE_LOBE = 12;

/* Areas in pixels, below which a patch of one tone is a leftover. */
enum {
    WISP_SPECK = 3,
    SPECK_MAX = 400
};

static int speck_of(int cloud_height)
{
    return min_int(max_int(cloud_height * 2 / 3, cloud_height * cloud_height / 135), SPECK_MAX);
}

static void raise_ridge(Builder *builder, const CloudSpec *spec)
{
    bool layered = spec->kind == CLOUD_STRATUS;
    double radius = (4 + spec->height * (layered ? 0.09 : 0.17)) * spec->style.puff_size;
    radius = min_real(radius - 0.5 * max_real(radius - LARGE_RIDGE_LOBE, 0), spec->height * 0.5);
    Oval head = {spec->width * builder_roll(builder, 0.36, 0.6), radius - spec->height,
                 radius * (layered ? 2.6 : 1.15), radius};
    billow_add_ridge(builder,
                     (Ridge){head, spec->width, {CLOUD_TONES - 3, CLOUD_TONES - 1, spec->shading}});
}

const Cloud *cloud_build(Arena *arena, Stream stream, CloudSpec spec)
{
    Cloud *cloud = ARENA_NEW(arena, Cloud);
    cloud->width = spec.width;
    cloud->height = spec.height;
    Builder builder = {cloud, arena, stream, spec.style, spec.steps, 0, 0};
    if (spec.kind == CLOUD_CIRRUS) {
        wisps_comb(&builder);
    } else if (spec.in_bank) {
        raise_ridge(&builder, &spec);
    } else {
        heaps_pile(&builder, spec.kind);
    }
    /* In a loop, a patch would blink each time that it was cut off from its neighbour. */
    if (spec.style.sway == 0) {
        cloud->smallest_cluster = spec.kind == CLOUD_CIRRUS ? WISP_SPECK : speck_of(spec.height);
    }
    builder_fit_frame(&builder);
    return cloud;
}
