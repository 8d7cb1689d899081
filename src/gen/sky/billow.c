#include "gen/sky/billow.h"

/* Radii in pixels. Anything smaller is a bump, not a lobe, and anything larger is a bare ball. */
static const double SMALLEST_LOBE = 3.4;
static const double LARGEST_LOBE = 20;
static const double ROUND_FOOT = 3; /* a shorter one has square corners */
/* A flank that is longer than this many radii of the head may start with a second head. */
static const double TWIN_ROOM = 2.35;
static const double CROWN_WIDENING = 1.13; /* or a large head would be a ball */
/* In pixels. Narrower lobes along a belly look like nicks. */
static const double BELLY_PITCH = 13;
/* The distance between neighbouring lobes over the sum of their radii: more cuts deeper notches. */
static const double LOBE_SPACING = 0.9;
/* The size of the lobes along the edge of a light, as a share of the billow's head. */
static const double MOUND_SCALLOP = 0.64;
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
    double give;    /* the share by which lobes may shrink or grow to keep their notches */
} Arc;

/* Fills `lobes` from end to end of an arc, by turns small and large, and returns their number. */
static int string_lobes(Builder *builder, Arc arc, Oval lobes[static ARC_LOBES_MAX])
{
    double run = (arc.to.x - arc.from.x) / arc.stretch;
    double drop = arc.to.y - arc.from.y;
    double steepness = fabs(drop) / (fabs(run) + fabs(drop) + 1);
    double length = length_of(run, drop) * (1 + 0.5 * steepness * (1 - steepness));
    double radii[ARC_LOBES_MAX];
    radii[0] = arc.first_radius;
    double usual = (arc.first_radius + arc.last_radius) / 2;
    /* What the radii between the two ends would add up to, were they perfectly spaced. */
    double room = length / (2 * LOBE_SPACING) - usual;
    double taken = 0;
    int last = 1;
    for (bool large = builder_roll(builder, 0, 1) < 0.35; last + 1 < ARC_LOBES_MAX;
         large = !large) {
        double size = builder_roll(builder, 0, 0.2) + (large ? 1.05 : 0.78);
        double radius = max_real(usual * size, min_real(usual, SMALLEST_LOBE));
        /* The share of it that must fit. Two ends with none between them soon part. */
        double fit = (last == 1 ? 0.12 : 0.3) + arc.give * 0.6;
        if (taken + radius * fit > room) {
            break;
        }
        radii[last++] = radius;
        taken += radius;
    }
    radii[last] = arc.last_radius;
    double places[ARC_LOBES_MAX];
    places[0] = 0;
    for (int i = 1; i <= last; i++) {
        radii[i] *= i < last ? clamp_real(room / taken, 1 - arc.give, 1 + arc.give) : 1;
        places[i] = places[i - 1] + radii[i - 1] + radii[i];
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
    Oval core = {lobe.x, lobe.y - (int)facing * lobe.radius_y * 0.1, lobe.radius_x * 0.9,
                 lobe.radius_y * 0.88};
    builder_add_puff(builder, billow, (Puff){.oval = core, .light = light});
    Arc arc = {.bulge = 1,
               .first_radius = lobe.radius_y * (0.22 + 0.34 * largest / size),
               .stretch = lobe.radius_x / lobe.radius_y};
    arc.from = (Point){lobe.x + lobe.radius_x * builder_roll(builder, -0.2, 0.2),
                       lobe.y + (int)facing * (lobe.radius_y * 1.05 - arc.first_radius)};
    for (int side = -1; side <= 1; side += 2) {
        arc.last_radius = arc.first_radius * builder_roll(builder, 0.7, 0.9);
        arc.to = (Point){lobe.x + side * (lobe.radius_x * 1.18 - arc.last_radius * arc.stretch),
                         lobe.y - (int)facing * lobe.radius_y * builder_roll(builder, 0, 0.2)};
        Oval lobes[ARC_LOBES_MAX];
        int count = string_lobes(builder, arc, lobes);
        for (int i = side > 0; i < count; i++) {
            add_cluster(builder, billow, lobes[i], light, facing);
        }
    }
}

static Oval scaled(Oval oval, double factor)
{
    return (Oval){oval.x, oval.y, oval.radius_x * factor, oval.radius_y * factor};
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

/* A lobe of the skyline, and whatever it takes to fill the mound beneath it. */
static void add_shoulder(Builder *builder, Billow *billow, const Mound *mound, Oval lobe)
{
    add_cluster(builder, billow, lobe, 0, FACING_UP);
    double drop = mound->floor - lobe.y;
    if (drop > lobe.radius_y + 0.5 * mound->radius) {
        double inward = clamp_real(mound->peak - lobe.x, -lobe.radius_x, lobe.radius_x) * 0.85;
        Oval prop = {lobe.x + inward, lobe.y + drop * 0.45, lobe.radius_x * 1.05, drop * 0.5};
        builder_add_puff(builder, billow, (Puff){.oval = prop});
    }
}

/* Runs from the head down to one side, and returns the x of its foot. A steep flank ends in a fat
 * foot, since a thin one would stick out like the brim of a hat. */
static double add_flank(Builder *builder, Billow *billow, const Mound *mound, Oval head, int side)
{
    double edge = side < 0 ? mound->left : mound->right;
    double room = fabs(edge - head.x) / head.radius_x;
    bool longer = (side < 0) == (2 * head.x > mound->left + mound->right);
    /* A head that stood alone above its shoulders would look like a knob. */
    if (room > TWIN_ROOM * (longer ? 1 : builder_roll(builder, 1, 2.4))) {
        Oval twin = scaled(head, min_real(builder_roll(builder, 0.64, 0.9), room * 0.27));
        twin.x += side * (head.radius_x + twin.radius_x) * builder_roll(builder, 0.76, 0.88);
        twin.y += head.radius_y * builder_roll(builder, 0.1, 0.55);
        add_shoulder(builder, billow, mound, twin);
        head = twin;
    }
    double steepness = min_real((mound->floor - mound->top) / (fabs(edge - head.x) + 1), 1.2);
    double girth =
        builder_roll(builder, 0.12, 0.3) + 0.32 * steepness + 0.4 * mound->sag * mound->sag;
    double thinnest = min_real(max_real(ROUND_FOOT / mound->stretch, 1.2), mound->radius * 0.8);
    Arc flank = {.from = {head.x, head.y},
                 .bulge = builder_roll(builder, -0.05, 0.45) + 0.28 * steepness,
                 .first_radius = head.radius_y,
                 .last_radius = max_real(mound->radius * girth, thinnest),
                 .stretch = mound->stretch,
                 .give = 0.25};
    double foot_length = lerp(flank.last_radius, mound->radius * 0.65, 0.6) * mound->stretch;
    flank.to = (Point){edge - side * foot_length,
                       mound->floor - flank.last_radius * (mound->sag == 0 ? 0.85 : 1.1)};
    Oval lobes[ARC_LOBES_MAX];
    int count = string_lobes(builder, flank, lobes);
    lobes[count - 1].radius_x = foot_length;
    for (int i = 1; i < count; i++) {
        lobes[i].y = min_real(lobes[i].y, mound->floor - lobes[i].radius_y * 0.7);
        add_shoulder(builder, billow, mound, lobes[i]);
    }
    return flank.to.x;
}

/* Broad lobes between the feet, which hang lowest in the middle. */
static void add_belly(Builder *builder, Billow *billow, const Mound *mound, double from, double to)
{
    /* It closes the gaps between the lobes, and stands still while they swing. */
    double lift = mound->sag == 0 ? 0 : mound->radius * 0.55;
    Oval sole = {(from + to) / 2, mound->floor - lift, fabs(to - from) / 2 + 1,
                 mound->radius * 0.9 - lift};
    builder_add_puff(builder, billow, (Puff){.oval = sole});
    if (mound->sag == 0) {
        return;
    }
    double usual = max_real(mound->radius * mound->stretch * 1.75, BELLY_PITCH);
    int count = max_int(1, round_int((to - from) / usual));
    double pitch = fabs(to - from) / (count + 0.4);
    for (int i = 0; i < count; i++) {
        double along = (i + 0.7 + builder_roll(builder, -0.15, 0.15)) / (count + 0.4);
        double middle = 4 * along * (1 - along);
        double radius = mound->radius * lerp(0.3, 0.42 + mound->sag * 0.8, middle);
        double sag = mound->radius * mound->sag * middle * builder_roll(builder, 0.55, 1.2);
        Oval lobe = {lerp(from, to, along), mound->floor + sag - radius, pitch * 0.72, radius};
        add_cluster(builder, billow, lobe, 0, FACING_DOWN);
    }
}

void billow_add_mound(Builder *builder, const Mound *mound)
{
    double base = mound->floor + 2 * mound->sag * mound->radius;
    Billow *billow = builder_start_billow(builder, base, mound->tones.darkest);
    Oval head = {mound->peak, mound->top + mound->radius, mound->radius * mound->stretch,
                 mound->radius};
    Oval crown = head;
    crown.radius_x *= lerp(1, CROWN_WIDENING, smoothstep(2, 3.5, mound->radius / SMALLEST_LOBE));
    add_shoulder(builder, billow, mound, crown);
    double left_foot = add_flank(builder, billow, mound, head, -1);
    double right_foot = add_flank(builder, billow, mound, head, 1);
    add_belly(builder, billow, mound, left_foot, right_foot);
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
    int body_puffs = billow->puff_count;
    add_lights(builder, billow, ridge.tones, scaled(head, RIDGE_SCALLOP));
    /* Lobes and their props come by turns. */
    for (int i = 0; ridge.tones.shading.crested && i < body_puffs; i += 2) {
        Puff lobe = billow->puffs[i];
        lobe.light = 1;
        builder_add_puff(builder, billow, lobe);
    }
}

void billow_add_shadow(Builder *builder, Oval area, int tone)
{
    Billow *billow = builder_start_billow(builder, area.y + area.radius_y, tone);
    billow->is_shadow = true;
    int count = max_int(SHADOW_STREAKS, round_int(area.radius_x / area.radius_y / 2));
    for (int i = 0; i < count; i++) {
        double across = (2.0 * i + 1) / count - 1;
        double rise = (1 - 0.5 * across * across) * builder_roll(builder, 0.8, 1.2);
        Oval streak = {area.x + across * area.radius_x, area.y, area.radius_x * 1.7 / count,
                       area.radius_y * rise};
        builder_add_lobe(builder, billow, streak, 0);
    }
}
