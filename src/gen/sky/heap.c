/* A heaped cloud is a few mounds, a mound is a row of billows, and a billow breaks into ever
 * smaller ones. Each takes its tone from where it lies on the larger one, so the light reads at
 * every scale, and detail shows only where light turns to shade. The base is at y = 0. */
#include "gen/sky/cloud.h"
#include "paint/light.h"

typedef struct {
    double stretch;   /* how much wider than tall its billows are */
    double top, foot; /* the tone at its top and at its base */
    int darkest;      /* tone */
    double steepness; /* of its flanks: at 0 they are hollow, and at 1 they bulge */
    double contrast;  /* in tones, across one of its largest billows */
} HeapForm;

static const HeapForm forms[] = {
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
static const double LOBE_TURN = 0.06; /* by which they all stray, in turns */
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
static const double UNDERSIDE_GAP = 1.5; /* in radii */
static const double TRAIL_THICKNESS = 0.045, TRAIL_LENGTHS[] = {0.04, 0.09}, TRAIL_CHANCE = 0.8;

/* In pixels. */
static const double FINEST = 2.35;         /* the radius of a lobe on a small cloud */
static const double FINEST_GROWTH = 0.003; /* more for each pixel of the cloud's height */
static const double WISP_ROOM = 40;        /* of the narrowest cloud with trailing wisps */

typedef struct {
    Cloud *cloud;
    const HeapForm *form;
    double finest;
} Heap;

/* The billowing passes through the cloud from left to right. */
static Swing swing_of(Cloud *cloud, Ellipse shape)
{
    double lag = cloud_roll(cloud, 0, 0.3);
    double reach = cloud->spec.style.sway * (0.6 + min_real(shape.radius.y, 24) / 6);
    double stretch = shape.radius.x / shape.radius.y;
    int way = stretch > 2 ? 0 : cloud->rolls % 3;
    return (Swing){way == 1 ? 0 : ceil_int(reach * (way == 0 ? min_real(stretch, 3) : 1)),
                   way == 0 ? 0 : ceil_int(reach), lag - shape.centre.x / cloud->spec.width};
}

static void add_billow(const Heap *heap, CloudPuff billow);

/* `at` is in radii of the parent, from its centre. */
static void add_lobe(const Heap *heap, CloudPuff lobe, Point at, double size)
{
    lobe.shape = (Ellipse){point_add(lobe.shape.centre, point_times(at, lobe.shape.radius)),
                           point_scale(lobe.shape.radius, size)};
    lobe.tone +=
        lobe.contrast * (1 - point_distance(at, point_scale(LIGHT_TOWARD, HIGHLIGHT)) * FALLOFF);
    lobe.contrast *= CONTRAST_KEPT;
    add_billow(heap, lobe);
}

static void add_billow(const Heap *heap, CloudPuff billow)
{
    Cloud *cloud = heap->cloud;
    double least = max_real(LOBE_SMALLEST, heap->finest / billow.shape.radius.y);
    CloudPuff core = billow;
    core.shape.radius = point_scale(billow.shape.radius, least > LOBE_LARGEST ? 1 : CORE);
    core.contrast *= ROUNDNESS;
    cloud_add_puff(cloud, core);
    if (least > LOBE_LARGEST) {
        return;
    }
    Point turn = heading_of(cloud_roll(cloud, -LOBE_TURN, LOBE_TURN));
    bool is_plain = billow.tone + billow.contrast < cloud->darkest + 1;
    for (int i = 0; i < (is_plain ? RIM_LOBES : COUNT_OF(LOBES)); i++) {
        if (billow.shape.radius.y > LOBES[i].room * heap->finest) {
            double size = cloud_roll(cloud, least, LOBE_LARGEST);
            add_lobe(heap, billow, point_scale(point_turn(LOBES[i].at, turn), 1 - size * LOBE_SUNK),
                     size);
        }
    }
}

static double tone_at(const Heap *heap, Point at)
{
    const CloudSpec *spec = &heap->cloud->spec;
    return lerp(heap->form->foot, heap->form->top, -at.y / spec->height) +
           SIDE_LIGHT * (1 - 2 * at.x / spec->width) + SHADE_RANGE * (0.5 - spec->style.shade);
}

typedef struct {
    double left, peak, right;
    double height;
} Mound;

static double mound_height(const Heap *heap, const Mound *mound, double x)
{
    double t = x < mound->peak ? progress(mound->left, mound->peak, x)
                               : progress(mound->right, mound->peak, x);
    return mound->height * lerp(t * (1 + t) / 2, ease_out(t), heap->form->steepness);
}

static double billow_radius(const Heap *heap, double height)
{
    Cloud *cloud = heap->cloud;
    double usual = min_real(height * 0.55, 4.2 + height * 0.19) * cloud->spec.style.puff_size;
    return max_real(usual * cloud_roll(cloud, 0.8, 1.15), 1.6);
}

/* Its top is `height` above the base. Low ones are flatter. */
static void raise_billow(const Heap *heap, double x, double height, double radius)
{
    double stretch = heap->form->stretch * (1 + 0.8 * max_real(0, 1 - height / 9));
    Ellipse shape = {{x, min_real(radius - height, -radius * 0.5)}, {radius * stretch, radius}};
    Swing swing = swing_of(heap->cloud, shape);
    add_billow(heap, (CloudPuff){shape, tone_at(heap, shape.centre), heap->form->contrast, swing});
}

/* Billows from the head, whose radius is `head`, down to the end on one side. */
static void add_flank(const Heap *heap, const Mound *mound, double head, int side)
{
    double end = side < 0 ? mound->left : mound->right;
    double least = heap->cloud->spec.in_bank ? head * 0.6 : 0; /* or a low bank looks busy */
    Ellipse last = {{mound->peak, mound->height - head}, {head, head}};
    double usual = billow_radius(heap, mound->height) * 0.9;
    /* Inside the cloud a flank melts into the shade, where small billows would look like stones. */
    double lowest = end > 0 && end < heap->cloud->spec.width ? mound->height * INNER_FLANK : 0;
    for (int x = round_int(mound->peak); mound_height(heap, mound, x) > lowest; x += side) {
        double height = mound_height(heap, mound, x);
        double radius = max_real(least, min_real(min_real(usual, head), 1.5 + height * 0.55));
        Point way = {(x - last.centre.x) / heap->form->stretch, height - radius - last.centre.y};
        if (length_of(way.x, way.y) > (radius + last.radius.y) * SPACING &&
            (end - x) * side > radius * 0.7) {
            raise_billow(heap, x, height, radius);
            last = (Ellipse){{x, height - radius}, {radius, radius}};
            usual = billow_radius(heap, (height + mound->height) / 2);
        }
    }
}

static void add_mound(const Heap *heap, Mound mound)
{
    double width = mound.right - mound.left;
    /* Its body is all shade, and fills in behind the billows. */
    for (int i = 1; i < BODY_PUFFS; i++) {
        double x = mound.left + width * i / BODY_PUFFS;
        double top = mound_height(heap, &mound, x) * BODY_HEIGHT;
        Ellipse body = {{x, -top / 2}, {width / BODY_PUFFS, top / 2}};
        cloud_add_puff(heap->cloud, (CloudPuff){body, .tone = tone_at(heap, body.centre) -
                                                              heap->form->contrast});
    }
    /* A head any larger would be a ball on a heap. */
    double head =
        min_real(billow_radius(heap, mound.height), 2 + width / heap->form->stretch / 4.6);
    raise_billow(heap, mound.peak, mound.height, head);
    add_flank(heap, &mound, head, 1);
    add_flank(heap, &mound, head, -1);
}

/* Long shaded billows along the base, which are thickest in the middle. */
static void add_underside(const Heap *heap, double depth, double stretch, double tone)
{
    Cloud *cloud = heap->cloud;
    double radius = 1 + cloud->spec.height * depth;
    int count = max_int(2, round_int(cloud->spec.width / radius / stretch / UNDERSIDE_GAP));
    for (int i = 0; i < count; i++) {
        double along = (i + cloud_roll(cloud, 0.3, 0.7)) / count;
        double own = radius * lerp(0.6, cloud_roll(cloud, 0.9, 1.25), ease_arch(along));
        Ellipse shape = {{cloud->spec.width * lerp(0.1, 0.9, along), own * 0.7 - radius},
                         {own * stretch, own}};
        add_billow(heap, (CloudPuff){shape, heap->form->darkest + tone, tone, {0}});
    }
}

/* Wisps trail off from both ends: up from a flat base, and down from a round one. */
static void add_trails(const Heap *heap, bool flat)
{
    Cloud *cloud = heap->cloud;
    double width = cloud->spec.width;
    double thick = 1 + cloud->spec.height * TRAIL_THICKNESS;
    for (int side = 0; side < 2; side++) {
        Point at = {side * width, -thick * (flat ? 0.4 : 1.4)};
        for (int i = 0; i < TRAILS && cloud_roll(cloud, 0, 1) < TRAIL_CHANCE; i++) {
            double length = width * cloud_roll(cloud, TRAIL_LENGTHS[0], TRAIL_LENGTHS[1]);
            Ellipse wisp = {at, {length, max_real(0.5, thick / (i ? 4.5 : 2.5))}};
            cloud_add_puff(cloud, (CloudPuff){wisp, tone_at(heap, at), 0.5, swing_of(cloud, wisp)});
            at = point_add(at,
                           (Point){side ? -length : length, (flat ? -1 : 1) * (1 + thick * 0.4)});
        }
    }
}

void cloud_add_heap(Cloud *cloud)
{
    const CloudSpec *spec = &cloud->spec;
    Heap heap = {cloud, &forms[spec->kind],
                 (FINEST + FINEST_GROWTH * spec->height) * spec->style.puff_size};
    double width = spec->width;
    double height = spec->height;
    bool flat = cloud_roll(cloud, 0, 1) < spec->style.flatness || spec->in_bank;
    cloud->darkest = heap.form->darkest;
    cloud->base = flat ? 0 : DBL_MAX;
    if (!flat) {
        add_underside(&heap, BELLY_DEPTH, BELLY_STRETCH, BELLY_TONE);
    }
    double peak = cloud_roll(cloud, 0.24, 0.76);
    if (spec->in_bank) { /* no sky may show through it, or between it and its neighbours */
        cloud_add_puff(
            cloud, (CloudPuff){.shape = {{width / 2, 0}, {width / 2, height * BODY_HEIGHT / 2}}});
        cloud_add_puff(
            cloud, (CloudPuff){.shape = {{width * peak, 0}, {width / 5, height * BODY_HEIGHT}}});
    }
    double reach = min_real(cloud_roll(cloud, 0.3, 0.5), height / width * heap.form->stretch * 1.1);
    reach = spec->in_bank ? 0.5 : reach;
    /* Lesser mounds stand beside the great one, and lower ones in front of them all. */
    for (int side = 0; side < 2; side++) {
        double room = side ? 1 - peak : peak;
        double x = lerp(peak, side, cloud_roll(cloud, 0.45, 0.62));
        double tall = min_real(room * cloud_roll(cloud, 0.6, 1.6), 0.85);
        add_mound(&heap, (Mound){side ? width * peak : 0, width * x, side ? width : width * peak,
                                 height * tall});
    }
    add_mound(&heap, (Mound){width * max_real(0.03, peak - reach), width * peak,
                             width * min_real(0.97, peak + reach), height});
    int fronts =
        floor_int(sqrt(height) / (spec->in_bank ? 4.6 : 3.1) + cloud_roll(cloud, -0.5, 0.3));
    double first = cloud_roll(cloud, 0, 1);
    for (int i = 0; i < fronts; i++) {
        double tall = lerp(0.66, 0.36, (i + cloud_roll(cloud, 0.2, 0.8)) / fronts);
        double x = lerp(peak, lerp(0.18, 0.82, fraction(first + i * GOLDEN)), 1.25 - tall);
        double half = min_real(cloud_roll(cloud, 0.22, 0.34), min_real(x, 1 - x));
        add_mound(&heap, (Mound){width * (x - half), width * x, width * (x + half), height * tall});
    }
    if (flat && !spec->in_bank) {
        add_underside(&heap, FOOT_DEPTH, FOOT_STRETCH, FOOT_TONE);
    }
    if (width >= WISP_ROOM && !spec->in_bank) {
        add_trails(&heap, flat);
    }
}
