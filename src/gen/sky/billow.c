#include "gen/sky/billow.h"

/* Radii in pixels. Anything smaller is a bump, not a lobe, and anything larger is a bare ball. */
static const double SMALLEST_LOBE = 3.4;
static const double LARGEST_LOBE = 24;
/* The distance between neighbouring lobes over the sum of their radii: more cuts deeper notches. */
static const double LOBE_SPACING = 0.9;
/* The size of the lobes along the edge of a light, as a share of the billow's head. */
static const double MOUND_SCALLOP = 0.66;
static const double RIDGE_SCALLOP = 0.9;

enum {
    ARC_LOBES_MAX = 24,
    SHADOW_STREAKS = 4
};

/* The side of a lobe that shows. */
typedef enum {
    FACING_UP = -1,
    FACING_DOWN = 1
} Facing;

/* A curve that sets out level and steepens, with a lobe on each end. */
typedef struct {
    Point from, to;
    double bulge; /* 0 is straight, and at 1 it ends upright */
    double first_radius, last_radius;
    double stretch; /* how much wider than tall its lobes are */
} Arc;

/* Fills `lobes` from end to end of an arc, by turns small and large, and returns their number. */
static int string_lobes(Builder *builder, Arc arc, Oval lobes[static ARC_LOBES_MAX])
{
    double run = (arc.to.x - arc.from.x) / arc.stretch;
    double drop = arc.to.y - arc.from.y;
    double steepness = fabs(drop) / (fabs(run) + fabs(drop) + 1);
    double length = length_of(run, drop) * (1 + 0.5 * steepness * (1 - steepness));
    double places[ARC_LOBES_MAX] = {0};
    double radii[ARC_LOBES_MAX] = {arc.first_radius};
    int last = 1;
    for (bool large = builder_roll(builder, 0, 1) < 0.35;; last++, large = !large) {
        double size = builder_roll(builder, 0, 0.2) + (large ? 1.05 : 0.78);
        double radius = max_real((arc.first_radius + arc.last_radius) / 2 * size, SMALLEST_LOBE);
        double edge = places[last - 1] + LOBE_SPACING * radii[last - 1];
        bool ends = edge + LOBE_SPACING * (0.6 * radius + arc.last_radius) > length ||
                    last + 1 == ARC_LOBES_MAX;
        radii[last] = ends ? arc.last_radius : radius;
        places[last] = edge + LOBE_SPACING * radii[last];
        if (ends) {
            break;
        }
    }
    for (int i = 0; i <= last; i++) {
        double along = places[i] / places[last];
        double bend = arc.bulge * along * (1 - along);
        lobes[i] = (Oval){lerp(arc.from.x, arc.to.x, along + bend * min_real(1.6 * steepness, 1)),
                          arc.from.y + drop * (along - bend), radii[i] * arc.stretch, radii[i]};
    }
    return last + 1;
}

/* A large lobe breaks into smaller ones, so that a large cloud has more detail than a small one. */
static void add_cluster(Builder *builder, Billow *billow, Oval lobe, int light, Facing facing)
{
    double largest = LARGEST_LOBE * builder->style.puff_size;
    double size = sqrt(lobe.radius_x * lobe.radius_y);
    if (size < largest) {
        builder_add_lobe(builder, billow, lobe, light);
        return;
    }
    Oval core = {lobe.x, lobe.y - facing * lobe.radius_y * 0.1, lobe.radius_x * 0.9,
                 lobe.radius_y * 0.88};
    builder_add_puff(builder, billow, (Puff){.oval = core, .light = light});
    Arc arc = {.bulge = 1,
               .first_radius = lobe.radius_y * (0.22 + 0.34 * largest / size),
               .stretch = lobe.radius_x / lobe.radius_y};
    arc.from = (Point){lobe.x + lobe.radius_x * builder_roll(builder, -0.2, 0.2),
                       lobe.y + facing * (lobe.radius_y * 1.05 - arc.first_radius)};
    for (int side = -1; side <= 1; side += 2) {
        arc.last_radius = arc.first_radius * builder_roll(builder, 0.7, 0.9);
        arc.to = (Point){lobe.x + side * (lobe.radius_x * 1.18 - arc.last_radius * arc.stretch),
                         lobe.y - facing * lobe.radius_y * builder_roll(builder, 0, 0.2)};
        Oval lobes[ARC_LOBES_MAX];
        int count = string_lobes(builder, arc, lobes);
        for (int i = side > 0; i < count; i++) {
            builder_add_lobe(builder, billow, lobes[i], light);
        }
    }
}

static Oval scaled(Oval oval, double factor)
{
    return (Oval){oval.x, oval.y, oval.radius_x * factor, oval.radius_y * factor};
}

static bool on_skyline(const Mound *mound, Oval lobe)
{
    for (int i = 0; i < mound->count; i++) {
        Oval other = mound->lobes[i];
        if (other.y < lobe.y && fabs(other.x - lobe.x) < other.radius_x * 0.8) {
            return false;
        }
    }
    return true;
}

/* Light pours over a billow from the upper left, and ends in a row of lobes like `scallop` that
 * curves up toward the right. `scallop.x` is that of the billow's head. */
static void pour_light(Builder *builder, Billow *billow, int light, Oval scallop, Shading shading)
{
    Extent box = billow_extent(billow);
    double height = box.bottom - box.top;
    double radius = max_real(scallop.radius_y, SMALLEST_LOBE);
    double climb = height * (0.3 + 0.4 * shading.share) * shading.slant - radius * 0.4;
    Arc edge = {.bulge = 1,
                .first_radius = radius,
                .last_radius = radius,
                .stretch = scallop.radius_x / scallop.radius_y};
    edge.from = (Point){lerp(box.left, box.right, builder_roll(builder, 0.02, 0.16)),
                        box.bottom - height * shading.share - radius};
    edge.to = (Point){lerp(box.right, scallop.x, 0.8 * shading.share * shading.slant) -
                          0.6 * radius * edge.stretch,
                      edge.from.y - max_real(climb, 0)};
    Oval lobes[ARC_LOBES_MAX];
    int count = string_lobes(builder, edge, lobes);
    for (int i = 0; i < count; i++) {
        add_cluster(builder, billow, lobes[i], light, FACING_DOWN);
    }
    /* A pool fills in above them, and stops short of their notches. */
    double lap = radius * 0.35;
    double depth =
        max_real(edge.from.y + lap - min_real(edge.to.y, box.top + radius), radius * 1.4);
    Oval pool = {edge.from.x, edge.from.y + lap - depth, (edge.to.x - edge.from.x) * 0.88 + lap,
                 depth};
    builder_add_puff(builder, billow, (Puff){.oval = pool, .light = light});
    if (edge.to.y - radius > box.top) {
        /* The edge ends below the top, so the light must reach up past it. */
        Oval crest = {lerp(edge.from.x, edge.to.x, 0.75), box.top,
                      (edge.to.x - edge.from.x) / 4 + radius * edge.stretch, edge.to.y - box.top};
        builder_add_puff(builder, billow, (Puff){.oval = crest, .light = light});
    }
}

static void add_lights(Builder *builder, Billow *billow, Tones tones, Oval scallop)
{
    /* The share of its height that each light leaves in shade, by the number of lights. */
    static const double shares[BILLOW_LIGHTS_MAX][BILLOW_LIGHTS_MAX] = {{0.28}, {0.17, 0.33}};
    int lights = tones.lightest - tones.darkest;
    for (int i = 0, poured = 0; i < lights; i++) {
        uint8_t step = builder->steps[tones.darkest + i + 1];
        if (step == billow->steps[poured]) {
            continue; /* distance merges some tones */
        }
        billow->steps[++poured] = step;
        Shading shading = tones.shading;
        shading.share += shares[lights - 1][i] * lerp(0.5, 1.5, builder->style.shade);
        pour_light(builder, billow, poured, scallop, shading);
    }
}

void billow_add_mound(Builder *builder, const Mound *mound)
{
    Billow *billow = builder_start_billow(builder, mound->base, mound->tones.darkest);
    Oval head = mound->lobes[0];
    /* It closes the gaps between the lobes, and stands still while they swing. */
    Oval heart = {head.x, head.y + head.radius_y * 0.7, head.radius_x, head.radius_y * 0.6};
    builder_add_puff(builder, billow, (Puff){.oval = heart});
    for (int i = 0; i < mound->count; i++) {
        if (on_skyline(mound, mound->lobes[i])) {
            add_cluster(builder, billow, mound->lobes[i], 0, FACING_UP);
        } else {
            builder_add_lobe(builder, billow, mound->lobes[i], 0);
        }
    }
    add_lights(builder, billow, mound->tones,
               scaled(head, MOUND_SCALLOP * builder->style.puff_size));
}

void billow_add_ridge(Builder *builder, Ridge ridge)
{
    Billow *billow = builder_start_billow(builder, 0, ridge.tones.darkest);
    Oval head = ridge.head;
    Arc flank = {.from = {head.x, head.y},
                 .first_radius = head.radius_y,
                 .last_radius = max_real(head.radius_y * 0.6, SMALLEST_LOBE),
                 .stretch = head.radius_x / head.radius_y};
    for (int side = -1; side <= 1; side += 2) {
        flank.to.x = (side < 0 ? 0 : ridge.width) - side * flank.last_radius * flank.stretch;
        flank.bulge = builder_roll(builder, 0.5, 1);
        Oval lobes[ARC_LOBES_MAX];
        int count = string_lobes(builder, flank, lobes);
        for (int i = side > 0; i < count; i++) {
            Oval lobe = lobes[i];
            Oval prop = {lobe.x - (i ? side : 0) * lobe.radius_x, 0, lobe.radius_x * 1.9,
                         lobe.radius_y * 0.3 - lobe.y};
            builder_add_lobe(builder, billow, lobe, 0);
            builder_add_puff(builder, billow, (Puff){.oval = prop});
        }
    }
    add_lights(builder, billow, ridge.tones, scaled(head, RIDGE_SCALLOP));
}

void billow_add_shadow(Builder *builder, Oval area, int tone)
{
    Billow *billow = builder_start_billow(builder, area.y + area.radius_y, tone);
    billow->is_shadow = true;
    for (int i = 0; i < SHADOW_STREAKS; i++) {
        double across = (2.0 * i + 1) / SHADOW_STREAKS - 1;
        double rise = (1 - 0.5 * across * across) * builder_roll(builder, 0.8, 1.2);
        Oval streak = {area.x + across * area.radius_x, area.y, area.radius_x * 0.42,
                       area.radius_y * rise};
        builder_add_lobe(builder, billow, streak, 0);
    }
}
