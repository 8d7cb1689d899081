/* The outline of each kind of cloud. */
#include "gen/sky/billow.h"

/* A mound of a figure, in shares of the cloud's size. */
typedef struct {
    double from, to;  /* across */
    double base, top; /* upward */
} Hump;

enum {
    HUMPS_MAX = 5
};

/* Humps run from back to front. Each cloud shifts them a little, and may mirror them. */
typedef Hump Figure[HUMPS_MAX];

/* clang-format off */
static const Figure cumulus_figures[] = {
    {{0.2, 0.72, 0, 1}, {0.52, 1, 0, 0.52}, {0, 0.46, 0, 0.44}},
    {{0.42, 0.88, 0, 1}, {0.14, 0.62, 0, 0.68}, {0.56, 1, 0, 0.42}, {0, 0.36, 0, 0.3}},
    {{0.08, 0.54, 0, 1}, {0.34, 0.84, 0, 0.64}, {0.66, 1, 0, 0.32}, {0, 0.4, 0, 0.4}},
    {{0.16, 0.86, 0, 1}, {0.68, 1, 0, 0.36}, {0, 0.56, 0, 0.56}},
    {{0.56, 1, 0, 0.74}, {0.04, 0.5, 0, 1}, {0.26, 0.74, 0, 0.44}},
    {{0.56, 1, 0, 0.62}, {0.22, 0.76, 0, 1}, {0, 0.42, 0, 0.44}, {0.42, 0.86, 0, 0.38}},
    {{0.42, 1, 0, 1}, {0, 0.62, 0, 0.5}},
    {{0.26, 0.8, 0.12, 1}, {0.56, 1, 0.12, 0.6}, {0, 0.62, 0, 0.58}},
    {{0.12, 0.5, 0, 0.8}, {0.38, 0.84, 0, 1}, {0, 0.36, 0, 0.42}, {0.62, 1, 0, 0.46}},
};

/* For clouds too small to show many humps. */
static const Figure puff_figures[] = {
    {{0.16, 0.82, 0, 1}, {0, 0.5, 0, 0.5}, {0.56, 1, 0, 0.56}},
    {{0, 0.72, 0, 1}, {0.42, 1, 0, 0.6}},
    {{0.3, 1, 0, 1}, {0, 0.62, 0, 0.68}},
};

static const Figure stratus_figures[] = {
    {{0.2, 0.72, 0.4, 1}, {0.42, 1, 0.24, 0.64}, {0, 0.66, 0, 0.52}},
    {{0, 0.55, 0.42, 1}, {0.22, 0.86, 0.14, 0.74}, {0.6, 1, 0, 0.36}},
    {{0.1, 1, 0.25, 1}, {0, 0.5, 0, 0.5}},
    {{0.45, 0.9, 0.58, 1}, {0, 0.8, 0.26, 0.8}, {0.34, 1, 0, 0.44}},
    {{0, 0.62, 0.1, 0.9}, {0.5, 1, 0.3, 1}, {0.3, 0.76, 0, 0.46}},
};

static const Figure storm_figures[] = {
    {{0.24, 0.76, 0.48, 1}, {0.42, 0.86, 0.24, 0.72}, {0.16, 0.6, 0.2, 0.64}, {0.44, 1, 0, 0.44},
     {0, 0.58, 0, 0.38}},
    {{0.16, 0.66, 0.52, 1}, {0.52, 0.88, 0.2, 0.62}, {0.14, 0.68, 0.22, 0.72}, {0, 0.52, 0, 0.44},
     {0.4, 1, 0, 0.38}},
    {{0.34, 0.86, 0.52, 1}, {0.18, 0.6, 0.36, 0.8}, {0.36, 0.84, 0.2, 0.64}, {0, 0.58, 0, 0.48},
     {0.46, 1, 0, 0.36}},
    {{0.44, 0.9, 0.54, 1}, {0.3, 0.8, 0.28, 0.8}, {0.14, 0.58, 0.16, 0.58}, {0.42, 1, 0, 0.48},
     {0, 0.56, 0, 0.34}},
    {{0.22, 0.78, 0.42, 1}, {0.12, 0.52, 0.24, 0.68}, {0.42, 0.86, 0.18, 0.62}, {0, 0.6, 0, 0.46},
     {0.48, 1, 0, 0.36}},
};
/* clang-format on */

/* Heights in pixels below which a cloud is a mere puff, a tower has no anvil, and a mound has room
 * for fewer tones. */
enum {
    PUFF_HEIGHT = 20,
    ANVIL_HEIGHT = 44,
    FOUR_TONE_HEIGHT = 15,
    THREE_TONE_HEIGHT = 7
};

/* Past this radius in pixels, lobes grow more in number than in size. */
static const double LARGE_LOBE = 12;

/* The share of a tower's height below which its mounds stand half hidden behind its foot. */
static const double TOWER_WAIST = 0.3;

/* The share of its height that is left to a tower under an anvil. */
static const double UNDER_ANVIL = 0.76;

double cloud_aspect(CloudKind kind)
{
    static const double aspects[] = {[CLOUD_CUMULUS] = 0.44,
                                     [CLOUD_STRATUS] = 0.19,
                                     [CLOUD_CIRRUS] = 0.22,
                                     [CLOUD_STORM] = 0.8,
                                     [CLOUD_MIXED] = 0.7};
    return aspects[kind];
}

static const Hump *figure_for(const CloudSpec *spec)
{
    static const Figure plain = {{0, 1, 0, 1}};
    if (spec->plain) {
        return plain;
    }
    if (spec->kind == CLOUD_STRATUS) {
        return stratus_figures[spec->figure % COUNT_OF(stratus_figures)];
    }
    if (spec->height < PUFF_HEIGHT) {
        return puff_figures[spec->figure % COUNT_OF(puff_figures)];
    }
    if (spec->kind == CLOUD_STORM && spec->height >= 2 * PUFF_HEIGHT) {
        return storm_figures[spec->figure % COUNT_OF(storm_figures)];
    }
    return cumulus_figures[spec->figure % COUNT_OF(cumulus_figures)];
}

/* A cloud's bulk is the size, in pixels, that its details follow. */
static double lobe_radius(const CloudSpec *spec, double bulk, double mound_height)
{
    double radius = 3 + 0.085 * bulk + 0.07 * min_real(mound_height, bulk);
    radius -= 0.4 * max_real(radius - LARGE_LOBE, 0);
    radius *= spec->kind == CLOUD_STRATUS ? 0.8 : spec->kind == CLOUD_STORM ? 0.9 : 1;
    return max_real(radius * spec->style.puff_size, 2);
}

static void choose_tones(Mound *mound, CloudKind kind, Hump hump)
{
    int lights = 1 + (mound->height >= THREE_TONE_HEIGHT) + (mound->height >= FOUR_TONE_HEIGHT);
    if (kind == CLOUD_STRATUS) {
        lights = 2; /* only a dark underside sets one thin layer off from the next */
    }
    mound->lightest = CLOUD_TONES - 1;
    if (kind == CLOUD_STORM) {
        /* A tower is bright at the top, and its foot lies in its own shadow. */
        mound->lightest -= hump.base == 0 && hump.top < 0.5;
        lights = min_int(lights, mound->aloft ? 2 : 3);
    }
    mound->darkest = mound->lightest - lights;
}

/* The top of a tower, spread flat and drawn out downwind. It stands behind `summit`. */
static void spread_anvil(Builder *builder, const CloudSpec *spec, const Mound *summit)
{
    double downwind = summit->x < spec->width / 2.0 ? 1 : -1;
    double height = spec->height * builder_roll(builder, 0.14, 0.18);
    Mound top = {.x = summit->x + downwind * spec->width * builder_roll(builder, 0.06, 0.13),
                 .base = height - spec->height,
                 .half_width = spec->width * builder_roll(builder, 0.44, 0.52),
                 .height = height,
                 .lobe = min_real(summit->lobe * 0.6, height * 0.5),
                 .stretch = 2.4,
                 .buried = 0.22,
                 .darkest = 2,
                 .lightest = CLOUD_TONES - 1};
    Oval neck = {summit->x, summit->base - summit->height * 0.45, summit->half_width * 0.75, 0};
    billow_add_anvil(builder, top, neck);
}

static void heap_mounds(Builder *builder, const CloudSpec *spec)
{
    const Hump *humps = figure_for(spec);
    bool layered = spec->kind == CLOUD_STRATUS;
    bool mirrored = builder_roll(builder, 0, 1) < 0.5;
    bool flat = builder_roll(builder, 0, 1) < spec->style.flatness;
    double bulk = min_real(spec->height, spec->width * 0.55);
    /* In a bank, with their feet hidden, anvils would look like mushrooms. */
    bool has_anvil = spec->kind == CLOUD_STORM && spec->buried == 0 &&
                     spec->height >= ANVIL_HEIGHT && spec->figure % 3 != 0;
    double rise = spec->height * (has_anvil ? UNDER_ANVIL : 1);
    for (int i = 0; i < HUMPS_MAX && humps[i].top > 0; i++) {
        Hump hump = humps[i];
        double x = (hump.from + hump.to) / 2 + builder_roll(builder, -0.03, 0.03);
        double height = rise * (hump.top - hump.base) * builder_roll(builder, 0.9, 1.1);
        bool raised = hump.base > 0;
        Mound mound = {.x = spec->width * (mirrored ? 1 - x : x),
                       .base = -hump.base * rise,
                       .half_width = spec->width * (hump.to - hump.from) / 2,
                       .height = height,
                       .lobe = lobe_radius(spec, bulk, height),
                       .stretch = layered ? 2.4 : 1.12,
                       .belly = flat && (layered || !raised) ? 0 : 1 + bulk * 0.055,
                       .buried = max_real(spec->buried, layered || raised ? 0.1 : 0),
                       .aloft = raised && spec->kind == CLOUD_STORM};
        if (mound.aloft && hump.base <= TOWER_WAIST) {
            mound.buried = max_real(mound.buried, 0.2);
        }
        choose_tones(&mound, spec->kind, hump);
        if (has_anvil && i == 0) {
            spread_anvil(builder, spec, &mound);
        }
        billow_add_mound(builder, mound);
    }
}

/* A sheaf of wisps, all combed by one wind. */
static void comb_wisps(Builder *builder, const CloudSpec *spec)
{
    int count = clamp_int(2 + spec->height / 18, 2, CLOUD_BILLOWS_MAX);
    double wind = spec->figure % 3 == 2 ? -1 : 1;
    bool level = builder_roll(builder, 0, 1) < spec->style.flatness;
    double climb = level ? 0 : spec->height * builder_roll(builder, 0.4, 0.65);
    double thickness = (2.2 + spec->width / 55.0) * spec->style.puff_size;
    int longest = floor_int(builder_roll(builder, 0.2, 0.8) * count);
    for (int i = 0; i < count; i++) {
        double share = i == longest ? 0.85 : builder_roll(builder, 0.42, 0.62);
        double place = (i + spec->figure) % 2 ? 1 : 0;
        double from = (1 - share) * fabs(place - builder_roll(builder, 0, 0.2));
        double y = (spec->height - climb - thickness) * i / (count - 1);
        bool shaded = builder_roll(builder, 0, 1) < spec->style.shade * 2 - (i == longest);
        Wisp wisp = {.tail = {wind * spec->width * from, y},
                     .head = {wind * spec->width * (from + share), y - climb * share},
                     .thickness = thickness * (0.3 + 0.8 * share),
                     .strands = min_int(1 + (int)(spec->width * share / 20), 3),
                     .tone = shaded ? 2 : 3};
        billow_add_wisp(builder, wisp);
    }
}

typedef struct {
    double left, top, right, bottom;
    int travel_x, travel_y; /* the most of any puff */
} Extent;

static Extent extent_of(const Cloud *cloud)
{
    Extent extent = {DBL_MAX, DBL_MAX, -DBL_MAX, -DBL_MAX, 0, 0};
    for (int i = 0; i < cloud->billow_count; i++) {
        const Billow *billow = &cloud->billows[i];
        for (int j = 0; j < billow->puff_count && billow->puffs[j].light == 0; j++) {
            const Puff *puff = &billow->puffs[j];
            Oval oval = puff->oval;
            double bottom = oval.y + oval.radius_y;
            extent.left = min_real(extent.left, oval.x - oval.radius_x);
            extent.top = min_real(extent.top, oval.y - oval.radius_y);
            extent.right = max_real(extent.right, oval.x + oval.radius_x);
            extent.bottom =
                max_real(extent.bottom, puff->cut ? min_real(bottom, billow->base) : bottom);
            extent.travel_x = max_int(extent.travel_x, puff->travel_x);
            extent.travel_y = max_int(extent.travel_y, puff->travel_y);
        }
    }
    return extent;
}

/* Stretches the cloud to its frame, less the room that its lobes need to swing. */
static void fit_frame(Cloud *cloud)
{
    Extent extent = extent_of(cloud);
    int room_x = min_int(extent.travel_x, cloud->width / 6);
    int room_y = min_int(extent.travel_y, cloud->height / 6);
    Point scale = {(cloud->width - room_x) / (extent.right - extent.left),
                   (cloud->height - room_y) / (extent.bottom - extent.top)};
    for (int i = 0; i < cloud->billow_count; i++) {
        Billow *billow = &cloud->billows[i];
        billow->base = room_y + (billow->base - extent.top) * scale.y;
        for (int j = 0; j < billow->puff_count; j++) {
            Puff *puff = &billow->puffs[j];
            puff->travel_x = min_int(puff->travel_x, room_x);
            puff->travel_y = min_int(puff->travel_y, room_y);
            int centred_x = room_x / 2 - puff->travel_x / 2;
            Oval oval = puff->oval;
            int width = max_int(1, (int)(2 * oval.radius_x * scale.x + 0.5));
            int height = max_int(1, (int)(2 * oval.radius_y * scale.y + 0.5));
            puff->box = (Rect){
                centred_x + round_int((oval.x - extent.left) * scale.x - width / 2.0),
                room_y + round_int((oval.y - extent.top) * scale.y - height / 2.0), width, height};
        }
    }
}

const Cloud *cloud_build(Arena *arena, Stream stream, CloudSpec spec)
{
    Cloud *cloud = ARENA_NEW(arena, Cloud);
    cloud->width = spec.width;
    cloud->height = spec.height;
    Builder builder = {cloud, arena, stream, spec.style, spec.steps, 0, 0};
    if (spec.kind == CLOUD_CIRRUS) {
        comb_wisps(&builder, &spec);
    } else {
        heap_mounds(&builder, &spec);
    }
    /* In a loop, a patch would blink each time that it was cut off from its neighbour. */
    if (spec.style.sway == 0) {
        cloud->smallest_cluster = spec.kind == CLOUD_CIRRUS ? 3 : min_int(spec.height * 2 / 3, 40);
    }
    fit_frame(cloud);
    return cloud;
}
