#include "gen/sky/cloud.h"

/* A cloud in the making. Its base lies along y = 0 and its left end at x = 0, until fit_frame(). */
typedef struct {
    Cloud *cloud;
    Arena *arena;
    Stream stream;
    CloudSpec spec;
    int rolls;
} Builder;

typedef struct {
    double x, y, radius_x, radius_y;
} Oval;

/* A hump of the skyline, in shares of the cloud's size. */
typedef struct {
    double x, height, spread;
} Peak;

enum {
    PEAKS_MAX = 3
};

typedef struct {
    Peak peaks[PEAKS_MAX];
    double belly; /* how far the underside rounds, 0 for a flat base to 1 */
} Figure;

static const Figure figures[] = {
    {{{0.40, 1, 0.36}, {0.74, 0.55, 0.26}}, 0},
    {{{0.30, 0.72, 0.30}, {0.66, 1, 0.32}}, 1},
    {{{0.28, 1, 0.28}, {0.55, 0.6, 0.25}, {0.8, 0.35, 0.2}}, 0},
    {{{0.5, 1, 0.5}}, 0.6},
    {{{0.26, 0.85, 0.24}, {0.72, 1, 0.26}, {0.5, 0.45, 0.4}}, 0},
    {{{0.20, 0.45, 0.2}, {0.5, 1, 0.3}, {0.78, 0.7, 0.22}}, 0.8},
    {{{0.68, 1, 0.3}, {0.35, 0.5, 0.35}}, 0.3},
};

/* Toward the sun. */
static const Point LIGHT = {-0.55, -0.83};
static const double SMALLEST_PUFF = 2.6;

static double roll(Builder *builder, double low, double high)
{
    return random_real(builder->stream, builder->rolls++, 0, low, high);
}

static Billow *start_billow(Builder *builder, int tone, int lights, double depth)
{
    Cloud *cloud = builder->cloud;
    if (cloud->billow_count == CLOUD_BILLOWS_MAX) {
        cloud->billow_count--;
    }
    Billow *billow = &cloud->billows[cloud->billow_count++];
    depth *= lerp(0.4, 1.6, builder->spec.shade);
    *billow = (Billow){.tone = tone, .lights = lights, .shift = {LIGHT.x * depth, LIGHT.y * depth}};
    return billow;
}

static void add_puff(Builder *builder, Billow *billow, Oval oval, double shelter)
{
    double swell = min_real(0.6 + oval.radius_y / 10, 2);
    *ARENA_PUSH(builder->arena, billow->puffs, billow->puff_count) = (Puff){
        oval.x, oval.y, oval.radius_x, oval.radius_y, shelter, roll(builder, 0, 1), {swell, swell}};
}

/* A core with puffs of mixed sizes set all round its rim. */
static void add_bunch(Builder *builder, Billow *billow, Oval oval, double stretch)
{
    double usual = (1.6 + 0.3 * oval.radius_y) * builder->spec.puff_size;
    usual = max_real(usual, SMALLEST_PUFF);
    if (oval.radius_y < 1.3 * usual) {
        add_puff(builder, billow, oval, 1);
        return;
    }
    Oval core = {oval.x, oval.y, oval.radius_x - 0.55 * usual, oval.radius_y - 0.55 * usual};
    add_puff(builder, billow, core, 1);
    double start = roll(builder, 0, 1);
    for (double turn = 0; turn < 0.97;) {
        double radius = max_real(usual * roll(builder, 0.7, 1.3), SMALLEST_PUFF);
        Point out = {cos_turns(start + turn), sin_turns(start + turn)};
        double inset = radius * roll(builder, 0.8, 1);
        Point reach = {max_real(oval.radius_x - inset * stretch, 1),
                       max_real(oval.radius_y - inset, 1)};
        double facing = out.x * LIGHT.x + out.y * LIGHT.y;
        add_puff(
            builder, billow,
            (Oval){oval.x + out.x * reach.x, oval.y + out.y * reach.y, radius * stretch, radius},
            clamp_real(0.5 - 0.9 * facing, 0, 1));
        double pace = TAU * length_of(reach.x * out.y / stretch, reach.y * out.x);
        turn += min_real(0.2, 0.7 * (radius + usual) / pace);
    }
}

static double skyline(const Figure *figure, double x)
{
    double height = 0;
    for (int i = 0; i < PEAKS_MAX && figure->peaks[i].height > 0; i++) {
        const Peak *peak = &figure->peaks[i];
        double off = (x - peak->x) / peak->spread;
        height = max_real(height, peak->height * (1 - 0.72 * off * off));
    }
    return max_real(height, 0.12);
}

static void build_cumulus(Builder *builder)
{
    double width = builder->spec.width;
    double height = builder->spec.height;
    Figure figure = figures[builder->spec.figure % COUNT_OF(figures)];
    bool mirrored = roll(builder, 0, 1) < 0.5;
    for (int i = 0; i < PEAKS_MAX; i++) {
        Peak *peak = &figure.peaks[i];
        peak->x += roll(builder, -0.05, 0.05);
        peak->x = mirrored ? 1 - peak->x : peak->x;
        peak->height *= roll(builder, 0.88, 1.08);
    }
    /* The heads. */
    for (int i = 0; i < PEAKS_MAX && figure.peaks[i].height > 0; i++) {
        Peak peak = figure.peaks[i];
        double top = peak.height * height;
        double radius_y = top * 0.44;
        double radius_x = clamp_real(peak.spread * width * 0.68, radius_y, radius_y * 1.7);
        Billow *billow = start_billow(builder, 2, 2, radius_y * 0.9);
        add_bunch(builder, billow, (Oval){peak.x * width, radius_y - top, radius_x, radius_y}, 1.1);
    }
    int tiers = height < 15 ? 1 : height < 40 ? 2 : 2;
    for (int tier = 0; tier < tiers; tier++) {
        bool front = tier == tiers - 1;
        double level = front ? 0.36 : 0.62;
        double from = front ? 0 : 0.08;
        for (double x = from * width; x < (1 - from) * width - 4;) {
            double here = skyline(&figure, x / width + 0.08);
            double top =
                height * lerp(here, 1, front ? 0.3 : 0) * level * roll(builder, 0.75, 1.25);
            double radius_y = max_real(min_real(top * 0.56, height * 0.26), SMALLEST_PUFF);
            double radius_x = radius_y * roll(builder, 1.4, 2);
            double centre = min_real(x + radius_x, (1 - from) * width - radius_x * 0.8);
            int tone = front ? 1 : 2;
            Billow *billow = start_billow(builder, tone, 2, radius_y * (front ? 1.1 : 0.9));
            add_bunch(builder, billow,
                      (Oval){centre, min_real(radius_y - top, -0.6 * radius_y), radius_x, radius_y},
                      1.15);
            if (centre < x + radius_x) {
                break;
            }
            x += radius_x * roll(builder, 1.2, 1.6);
        }
    }
    builder->cloud->floor = figure.belly * height * 0.1;
}

/* Stretches the cloud until it meets each side of its frame at the widest of its billowing. */
static void fit_frame(Cloud *cloud, double sway)
{
    Point low = {DBL_MAX, DBL_MAX};
    Point high = {-DBL_MAX, -DBL_MAX};
    double margin = 0;
    for (int i = 0; i < cloud->billow_count; i++) {
        const Billow *billow = &cloud->billows[i];
        for (int j = 0; !billow->glaze && j < billow->puff_count; j++) {
            const Puff *puff = &billow->puffs[j];
            low.x = min_real(low.x, puff->x - puff->radius_x);
            low.y = min_real(low.y, puff->y - puff->radius_y);
            high.x = max_real(high.x, puff->x + puff->radius_x);
            high.y = max_real(high.y, puff->y + puff->radius_y);
            margin = max_real(margin, sway * puff->swell.x);
        }
    }
    high.y = min_real(high.y, cloud->floor);
    Point scale = {(cloud->width - 2 * margin) / (high.x - low.x),
                   (cloud->height - margin) / (high.y - low.y)};
    for (int i = 0; i < cloud->billow_count; i++) {
        for (int j = 0; j < cloud->billows[i].puff_count; j++) {
            Puff *puff = &cloud->billows[i].puffs[j];
            puff->x = margin + (puff->x - low.x) * scale.x;
            puff->y = margin + (puff->y - low.y) * scale.y;
            puff->radius_x *= scale.x;
            puff->radius_y *= scale.y;
        }
    }
    cloud->floor = cloud->height;
}

void cloud_build(Cloud *cloud, Arena *arena, Stream stream, CloudSpec spec)
{
    *cloud = (Cloud){.kind = spec.kind, .width = spec.width, .height = spec.height};
    Builder builder = {cloud, arena, stream, spec, 0};
    build_cumulus(&builder);
    fit_frame(cloud, spec.sway);
}
