/* A heaped cloud is a few mounds, a mound is a row of billows, and a billow breaks into ever
 * smaller ones. Each takes its tone from where it lies on the larger one, so the light reads at
 * every scale, and detail shows only where light turns to shade. The base is at y = 0. */
#include "gen/sky/cloud.h"
#include "paint/light.h"

static const struct {
    double stretch;   /* how much wider than tall its billows are */
    double top, foot; /* the tone at its top and at its base */
    int darkest;      /* tone */
    double steepness; /* of its flanks: at 0 they are hollow, and at 1 they bulge */
    double contrast;  /* in tones, across one of its largest billows */
} forms[] = {
    [CLOUD_CUMULUS] = {1.15, 4.7, 2.1, 1, 0.6, 2.3},
    [CLOUD_STRATUS] = {2.6, 4.6, 2.4, 1, 0.5, 2.2},
    [CLOUD_STORM] = {1.3, 4.6, 1.5, 0, 0.7, 1.9},
};

/* In tones. */
static const double SIDE_LIGHT = 0.8;    /* more at the cloud's left end, and less at its right */
static const double CONTRAST_KEPT = 0.5; /* the share that each smaller size has */
static const double ROUNDNESS = 0.7;     /* the share of its contrast that a puff shows itself */
static const double SHADE_RANGE = 2;     /* between the ends of the `shade` key */

/* In radii of the billow that breaks up. */
static const double LOBE_SMALLEST = 0.26, LOBE_LARGEST = 0.5;

static const double CORE = 0.84;
static const double HIGHLIGHT = 0.8;  /* from its centre to its lightest point */
static const double FALLOFF = 1.25;   /* of the light from there */
static const double LOBE_SUNK = 0.65; /* of its own radius that a lobe lies within the rim */
static const double LOBE_TURNS[] = {-0.06, 0.06}; /* by which they all stray, in turns */
/* Over the top and down both sides, so that lower lobes lie in front. Then across the face from the
 * shade to the light, which so ends in a row of round lobes. Each needs a billow of some radius, in
 * the finest lobes. */
static const struct {
    Point at;
    double room;
} LOBES[] = {{{0.05, -1}, 0},  {{0.75, -0.66}, 0},  {{-0.7, -0.72}, 0},  {{1, 0.08}, 2.6},
             {{-1, 0}, 2.6},   {{0.68, 0.74}, 4},   {{-0.7, 0.72}, 3.2}, {{0.05, 0.7}, 0},
             {{0.45, 0}, 3.6}, {{-0.25, 0.2}, 2.8}, {{0, -0.4}, 4.6}};
static const int RIM_LOBES = 8;
static const double SPACING = 0.74; /* from one billow of a mound to the next, in both radii */

enum {
    BODY_PUFFS = 8,
    TRAILS = 3
};
static const double BODY_HEIGHT = 0.65; /* as a share of its mound's */
static const double INNER_FLANK = 0.66; /* the same, where its lowest billow is */

/* A round base and a flat one. Depths are shares of the cloud's height. */
static const double BELLY_DEPTH = 0.11, BELLY_STRETCH = 2, BELLY_TONE = 1;
static const double FOOT_DEPTH = 0.04, FOOT_STRETCH = 5, FOOT_TONE = 0.6;
static const double UNDERSIDE_GAP = 1.5, UNDERSIDE_SIZES[] = {0.9, 1.25},
                    UNDERSIDE_END = 0.6;         /* in radii */
static const double UNDERSIDE_AT[] = {0.3, 0.7}; /* within its own stretch of the base */
static const double TRAIL_THICKNESS = 0.045, TRAIL_LENGTHS[] = {0.04, 0.09}, TRAIL_CHANCE = 0.8;

/* In pixels. */
static const double FINEST = 2.35;         /* the radius of a lobe on a small cloud */
static const double FINEST_GROWTH = 0.003; /* more for each pixel of the cloud's height */
static const double WISP_ROOM = 40;        /* of the narrowest cloud with trailing wisps */
static const double BILLOW_LEAST = 1.6,
                    BILLOW_SMALL = 4.2; /* radii, before the mound adds its own */
static const double LOW_BILLOW = 9,
                    LOW_STRETCH = 0.8; /* a lower one is wider, by up to this share */

/* A billow's radius, in heights of its mound: the most, and what it grows by. Its centre is at
 * least BILLOW_RAISED radii above the base, and FLANK_END from the end of the mound. */
static const double BILLOW_MOST = 0.55, BILLOW_GROWTH = 0.19, BILLOW_SIZES[] = {0.8, 1.15};
static const double BILLOW_RAISED = 0.5, FLANK_END = 0.7, HEADS_ACROSS = 4.6;

/* Places and half widths are shares of the cloud's width, and heights of its height. */
static const double PEAK_AT[] = {0.24, 0.76}, PEAK_REACH[] = {0.3, 0.5}, PEAK_MARGIN = 0.03;
static const double SIDE_AT[] = {0.45, 0.62}, SIDE_HEIGHTS[] = {0.6, 1.6}, SIDE_TALLEST = 0.85;
static const double FRONT_AT[] = {0.18, 0.82}, FRONT_HALVES[] = {0.22, 0.34};
static const double FRONT_TALLEST = 0.66, FRONT_LOWEST = 0.36, FRONT_RANK[] = {0.2, 0.8};
/* The root of its height that earns a mound in front, afloat and in a bank; and by chance more. */
static const double FRONT_ROOM[] = {3.1, 4.6}, FRONT_LUCK[] = {-0.5, 0.3};

/* A puff swings by SWING_LEAST pixels, and more for its radius up to SWING_RADIUS. */
static const double SWING_LEAST = 0.6, SWING_RADIUS = 24, SWING_LAGS[] = {0, 0.3};

/* The billowing passes through the cloud from left to right. */
static Swing swing_of(Cloud *cloud, Ellipse shape)
{
    double lag = cloud_roll(cloud, SWING_LAGS);
    double reach =
        cloud->keys->strength * (SWING_LEAST + min_real(shape.radius.y, SWING_RADIUS) / 6);
    double stretch = shape.radius.x / shape.radius.y;
    int way = stretch > 2 ? 0 : cloud->rolls % 3;
    return (Swing){way == 1 ? 0 : ceil_int(reach * (way == 0 ? min_real(stretch, 3) : 1)),
                   way == 0 ? 0 : ceil_int(reach), lag - shape.centre.x / cloud->box.width};
}

/* Its core, and then its lobes, each of which is a billow. */
static void add_billow(Cloud *cloud, CloudPuff billow)
{
    double finest = (FINEST + FINEST_GROWTH * cloud->box.height) * cloud->puff_size;
    double sizes[] = {max_real(LOBE_SMALLEST, finest / billow.shape.radius.y), LOBE_LARGEST};
    CloudPuff core = billow;
    core.shape.radius = point_scale(billow.shape.radius, sizes[0] > LOBE_LARGEST ? 1 : CORE);
    core.contrast *= ROUNDNESS;
    cloud_add_puff(cloud, core);
    if (sizes[0] > LOBE_LARGEST) {
        return;
    }
    Point turn = heading_of(cloud_roll(cloud, LOBE_TURNS));
    bool is_plain = billow.tone + billow.contrast < cloud->darkest + 1;
    for (int i = 0; i < (is_plain ? RIM_LOBES : COUNT_OF(LOBES)); i++) {
        if (billow.shape.radius.y > LOBES[i].room * finest) {
            double size = cloud_roll(cloud, sizes);
            Point at = point_scale(point_turn(LOBES[i].at, turn), 1 - size * LOBE_SUNK);
            Ellipse lobe = {point_add(billow.shape.centre, point_times(at, billow.shape.radius)),
                            point_scale(billow.shape.radius, size)};
            double lit = 1 - point_distance(at, point_scale(LIGHT_TOWARD, HIGHLIGHT)) * FALLOFF;
            add_billow(cloud, (CloudPuff){lobe, billow.tone + billow.contrast * lit,
                                          billow.contrast * CONTRAST_KEPT, billow.swing});
        }
    }
}

static double tone_at(const Cloud *cloud, Point at)
{
    return lerp(forms[cloud->kind].foot, forms[cloud->kind].top, -at.y / cloud->box.height) +
           SIDE_LIGHT * (1 - 2 * at.x / cloud->box.width) + SHADE_RANGE * (0.5 - cloud->shade);
}

typedef struct {
    double left, peak, right;
    double height;
} Mound;

static double mound_height(const Cloud *cloud, const Mound *mound, double x)
{
    double t = x < mound->peak ? progress(mound->left, mound->peak, x)
                               : progress(mound->right, mound->peak, x);
    return mound->height * lerp(t * (1 + t) / 2, ease_out(t), forms[cloud->kind].steepness);
}

static double billow_radius(Cloud *cloud, double height)
{
    double usual =
        min_real(height * BILLOW_MOST, BILLOW_SMALL + height * BILLOW_GROWTH) * cloud->puff_size;
    return max_real(usual * cloud_roll(cloud, BILLOW_SIZES), BILLOW_LEAST);
}

/* Its top is `height` above the base. Low ones are flatter. */
static void raise_billow(Cloud *cloud, double x, double height, double radius)
{
    double stretch =
        forms[cloud->kind].stretch * (1 + LOW_STRETCH * max_real(0, 1 - height / LOW_BILLOW));
    Ellipse shape = {{x, min_real(radius - height, -radius * BILLOW_RAISED)},
                     {radius * stretch, radius}};
    Swing swing = swing_of(cloud, shape);
    add_billow(cloud, (CloudPuff){shape, tone_at(cloud, shape.centre), forms[cloud->kind].contrast,
                                  swing});
}

/* Billows from the head, whose radius is `head`, down to the end on one side. */
static void add_flank(Cloud *cloud, const Mound *mound, double head, int side)
{
    double end = side < 0 ? mound->left : mound->right;
    double least = cloud->in_bank ? head * 0.6 : 0; /* or a low bank looks busy */
    Ellipse last = {{mound->peak, mound->height - head}, {head, head}};
    double usual = billow_radius(cloud, mound->height) * 0.9;
    /* Inside the cloud a flank melts into the shade, where small billows would look like stones. */
    double lowest = end > 0 && end < cloud->box.width ? mound->height * INNER_FLANK : 0;
    for (int x = round_int(mound->peak); mound_height(cloud, mound, x) > lowest; x += side) {
        double height = mound_height(cloud, mound, x);
        double radius =
            max_real(least, min_real(min_real(usual, head), 1.5 + height * BILLOW_MOST));
        Point way = {(x - last.centre.x) / forms[cloud->kind].stretch,
                     height - radius - last.centre.y};
        if (length_of(way.x, way.y) > (radius + last.radius.y) * SPACING &&
            (end - x) * side > radius * FLANK_END) {
            raise_billow(cloud, x, height, radius);
            last = (Ellipse){{x, height - radius}, {radius, radius}};
            usual = billow_radius(cloud, (height + mound->height) / 2);
        }
    }
}

static void add_mound(Cloud *cloud, Mound mound)
{
    double width = mound.right - mound.left;
    /* Its body is all shade, and fills in behind the billows. */
    for (int i = 1; i < BODY_PUFFS; i++) {
        double x = mound.left + width * i / BODY_PUFFS;
        double top = mound_height(cloud, &mound, x) * BODY_HEIGHT;
        Ellipse body = {{x, -top / 2}, {width / BODY_PUFFS, top / 2}};
        cloud_add_puff(cloud, (CloudPuff){body, .tone = tone_at(cloud, body.centre) -
                                                        forms[cloud->kind].contrast});
    }
    /* A head any larger would be a ball on a heap. */
    double head = min_real(billow_radius(cloud, mound.height),
                           2 + width / forms[cloud->kind].stretch / HEADS_ACROSS);
    raise_billow(cloud, mound.peak, mound.height, head);
    add_flank(cloud, &mound, head, 1);
    add_flank(cloud, &mound, head, -1);
}

/* Long shaded billows along the base, which are thickest in the middle. */
static void add_underside(Cloud *cloud, double depth, double stretch, double tone)
{
    double radius = 1 + cloud->box.height * depth;
    int count = max_int(2, round_int(cloud->box.width / radius / stretch / UNDERSIDE_GAP));
    for (int i = 0; i < count; i++) {
        double along = (i + cloud_roll(cloud, UNDERSIDE_AT)) / count;
        double own =
            radius * lerp(UNDERSIDE_END, cloud_roll(cloud, UNDERSIDE_SIZES), ease_arch(along));
        Ellipse shape = {{cloud->box.width * lerp(0.1, 0.9, along), own * 0.7 - radius},
                         {own * stretch, own}};
        add_billow(cloud, (CloudPuff){shape, forms[cloud->kind].darkest + tone, tone, {0}});
    }
}

/* Wisps trail off from both ends: up from a flat base, and down from a round one. */
static void add_trails(Cloud *cloud, bool flat)
{
    double width = cloud->box.width;
    double thick = 1 + cloud->box.height * TRAIL_THICKNESS;
    for (int side = 0; side < 2; side++) {
        Point at = {side * width, -thick * (flat ? 0.4 : 1.4)};
        for (int i = 0; i < TRAILS && cloud_roll(cloud, ANY_SHARE) < TRAIL_CHANCE; i++) {
            double length = width * cloud_roll(cloud, TRAIL_LENGTHS);
            Ellipse wisp = {at, {length, max_real(0.5, thick / (i ? 4.5 : 2.5))}};
            cloud_add_puff(cloud,
                           (CloudPuff){wisp, tone_at(cloud, at), 0.5, swing_of(cloud, wisp)});
            at = point_add(at,
                           (Point){side ? -length : length, (flat ? -1 : 1) * (1 + thick * 0.4)});
        }
    }
}

void cloud_add_heap(Cloud *cloud)
{
    double width = cloud->box.width;
    double height = cloud->box.height;
    bool flat = cloud_roll(cloud, ANY_SHARE) < cloud->keys->flatness || cloud->in_bank;
    cloud->darkest = forms[cloud->kind].darkest;
    cloud->base = flat ? 0 : DBL_MAX;
    if (!flat) {
        add_underside(cloud, BELLY_DEPTH, BELLY_STRETCH, BELLY_TONE);
    }
    double peak = cloud_roll(cloud, PEAK_AT);
    if (cloud->in_bank) { /* no sky may show through it, or between it and its neighbours */
        cloud_add_puff(
            cloud, (CloudPuff){.shape = {{width / 2, 0}, {width / 2, height * BODY_HEIGHT / 2}}});
        cloud_add_puff(
            cloud, (CloudPuff){.shape = {{width * peak, 0}, {width / 5, height * BODY_HEIGHT}}});
    }
    double reach =
        min_real(cloud_roll(cloud, PEAK_REACH), height / width * forms[cloud->kind].stretch * 1.1);
    reach = cloud->in_bank ? 0.5 : reach;
    /* Lesser mounds stand beside the great one, and lower ones in front of them all. */
    for (int side = 0; side < 2; side++) {
        double room = side ? 1 - peak : peak;
        double x = lerp(peak, side, cloud_roll(cloud, SIDE_AT));
        double tall = min_real(room * cloud_roll(cloud, SIDE_HEIGHTS), SIDE_TALLEST);
        add_mound(cloud, (Mound){side ? width * peak : 0, width * x, side ? width : width * peak,
                                 height * tall});
    }
    add_mound(cloud, (Mound){width * max_real(PEAK_MARGIN, peak - reach), width * peak,
                             width * min_real(1 - PEAK_MARGIN, peak + reach), height});
    int fronts =
        floor_int(sqrt(height) / FRONT_ROOM[cloud->in_bank] + cloud_roll(cloud, FRONT_LUCK));
    double first = cloud_roll(cloud, ANY_SHARE);
    for (int i = 0; i < fronts; i++) {
        double tall =
            lerp(FRONT_TALLEST, FRONT_LOWEST, (i + cloud_roll(cloud, FRONT_RANK)) / fronts);
        double x =
            lerp(peak, lerp(FRONT_AT[0], FRONT_AT[1], fraction(first + i * GOLDEN)), 1.25 - tall);
        double half = min_real(cloud_roll(cloud, FRONT_HALVES), min_real(x, 1 - x));
        add_mound(cloud, (Mound){width * (x - half), width * x, width * (x + half), height * tall});
    }
    if (flat && !cloud->in_bank) {
        add_underside(cloud, FOOT_DEPTH, FOOT_STRETCH, FOOT_TONE);
    }
    if (width >= WISP_ROOM && !cloud->in_bank) {
        add_trails(cloud, flat);
    }
}
