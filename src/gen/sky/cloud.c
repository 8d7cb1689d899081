/* How each kind of cloud is put together from billows. */
#include "gen/sky/billow.h"
#include "gen/sky/wisps.h"

/* In pixels: the least height of a fair cloud with a dark underside, and the least radius of a head
 * with room for two lights. */
static const double UNDERSIDE_HEIGHT = 18;
static const double TWO_LIGHT_RADIUS = 3;

/* Past this radius in pixels, the lobes of a bank grow more in number than in size. */
static const double LARGE_RIDGE_LOBE = 12;

/* A tower is bright at the top, a tone darker below its waist, and unlit at its foot. These are in
 * a figure's units. */
enum {
    TOWER_WAIST = 31,
    TOWER_FOOT = 13,
    TOWER_MOUNDS = 3 /* the fewest; a storm with fewer is too low to shade its own foot */
};

/* Of the shadows along an underside, in a figure's units. */
static const double THIN_SHADOW = 3.8;
static const double DEEP_SHADOW = 7.5;

/* A mound behind others has more shade, for their lit tops to show against. */
static const Shading OPEN = {.share = 0, .slant = 1};
static const Shading HALF_HIDDEN = {.share = 0.08, .slant = 0.8};
static const Shading TIER = {.share = 0.19, .slant = 0.7};
static const Shading ANVIL = {.share = 0.3, .slant = 0.4};
static const Shading LAYERED = {.share = 0.06, .slant = 0.55};

/* What makes one cloud differ from another of the same figure. */
typedef struct {
    Point unit; /* pixels for each of the figure's */
    bool mirrored, flat;
    double swell; /* by this share one end grows and the other shrinks */
    double lean;  /* across, for each unit up */
} Pose;

static Pose choose_pose(Builder *builder, const CloudSpec *spec)
{
    Pose pose = {.unit = {(double)spec->width / FIGURE_WIDTH,
                          spec->height / figure_aspect(spec->figure) / FIGURE_WIDTH}};
    pose.mirrored = builder_roll(builder, 0, 1) < 0.5;
    pose.flat = builder_roll(builder, 0, 1) < spec->style.flatness;
    pose.swell = builder_roll(builder, -0.24, 0.24);
    pose.lean = builder_roll(builder, -0.12, 0.12);
    return pose;
}

static Oval posed_lobe(Builder *builder, const Pose *pose, Lobe lobe)
{
    double across = (lobe.x + lobe.radius_x * builder_roll(builder, -0.1, 0.1)) / FIGURE_WIDTH;
    double growth = 1 + pose->swell * (1 - 2 * across);
    double size = growth * builder_roll(builder, 0.95, 1.09);
    double x = FIGURE_WIDTH * across * (1 + pose->swell * (1 - across)) + pose->lean * lobe.up;
    /* What lies high stays level, or an anvil would tilt. */
    double up = lobe.up + (growth - 1) * min_int(lobe.up, 2 * lobe.radius_y);
    return (Oval){pose->unit.x * (pose->mirrored ? FIGURE_WIDTH - x : x), -pose->unit.y * up,
                  pose->unit.x * lobe.radius_x * size,
                  max_real(pose->unit.y * lobe.radius_y * size, 1)};
}

static bool is_tower(const CloudSpec *spec)
{
    return spec->kind == CLOUD_STORM && figure_mounds(spec->figure) >= TOWER_MOUNDS;
}

static Tones tones_of(const CloudSpec *spec, const Pose *pose, Lobe head, bool in_front)
{
    Tones tones = {CLOUD_TONES - 3, CLOUD_TONES - 1, in_front ? OPEN : HALF_HIDDEN};
    int top = head.up + head.radius_y;
    if (spec->kind == CLOUD_STRATUS) {
        tones.shading = LAYERED;
    } else if (is_tower(spec) && top < TOWER_WAIST) {
        tones = (Tones){1, top < TOWER_FOOT ? 1 : 3, OPEN};
    } else if (head.radius_y * pose->unit.y < TWO_LIGHT_RADIUS) {
        tones.darkest++;
    } else if (is_tower(spec)) {
        tones.shading = 2 * head.radius_x > 3 * head.radius_y ? ANVIL : TIER;
    } else if (spec->kind == CLOUD_STORM) {
        tones.shading = HALF_HIDDEN;
    }
    return tones;
}

/* One shadow runs under all the mounds, and ties them together. */
static void shade_underside(Builder *builder, const Pose *pose, double depth, int tone)
{
    double sag = pose->flat ? 0 : FIGURE_BELLY;
    double rise = sag / 2 + depth * lerp(0.7, 1.3, builder->style.shade);
    Oval area = {pose->unit.x * 56, pose->unit.y * sag, pose->unit.x * (36 + 2 * depth),
                 pose->unit.y * rise};
    billow_add_shadow(builder, area, tone);
}

static void heap_mounds(Builder *builder, const CloudSpec *spec)
{
    Pose pose = choose_pose(builder, spec);
    int count = figure_mounds(spec->figure);
    for (int i = 0; i < count; i++) {
        const Lobe *lobes = spec->figure->mounds[i];
        Mound mound = {.base = pose.flat ? -pose.unit.y / 2 : spec->height};
        for (; mound.count < MOUND_LOBES_MAX && lobes[mound.count].radius_x; mound.count++) {
            mound.lobes[mound.count] = posed_lobe(builder, &pose, lobes[mound.count]);
        }
        mound.tones = tones_of(spec, &pose, lobes[0], i == count - 1);
        billow_add_mound(builder, &mound);
    }
    if (spec->kind == CLOUD_STORM) {
        shade_underside(builder, &pose, DEEP_SHADOW, 1);
    }
    if (is_tower(spec) || (spec->kind == CLOUD_CUMULUS && spec->height >= UNDERSIDE_HEIGHT)) {
        shade_underside(builder, &pose, THIN_SHADOW, is_tower(spec) ? 0 : 1);
    }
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
    } else if (!spec.figure) {
        raise_ridge(&builder, &spec);
    } else {
        heap_mounds(&builder, &spec);
    }
    /* In a loop, a patch would blink each time that it was cut off from its neighbour. */
    if (spec.style.sway == 0) {
        cloud->smallest_cluster = spec.kind == CLOUD_CIRRUS ? 3 : min_int(spec.height * 2 / 3, 40);
    }
    builder_fit_frame(&builder);
    return cloud;
}
