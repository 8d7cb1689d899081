#include "gen/sky/billow.h"

/* Radii in pixels. Anything smaller is a bump, not a lobe. */
static const double SMALLEST_LOBE = 3;
static const double SPROUTING_LOBE = 12;
/* The distance between neighbouring lobes over the sum of their radii: more cuts deeper notches. */
static const double LOBE_SPACING = 0.88;
static const double SCALLOP_SPACING = 0.8; /* the same along the edge of a light */
/* How much of a lobe's radius a mound's base leaves below its centre. */
static const double FOOT = 0.8;

/* How far the feet of a mound aloft draw in toward its middle. */
static const double TUCK = 0.22;

enum {
    USUAL_PUFFS =
        32,        /* in one billow; making room for them at once saves a tenth of the building */
    LOBES_MAX = 64 /* in one outline */
};

double builder_roll(Builder *builder, double low, double high)
{
    return random_real(builder->stream, builder->rolls++, 0, low, high);
}

static Billow *start_billow(Builder *builder, double base, int tone)
{
    Billow *billow = &builder->cloud->billows[builder->cloud->billow_count++];
    *billow = (Billow){.base = base, .steps = {builder->steps[tone]}};
    builder->room = 0;
    return billow;
}

static inline void add_puff(Builder *builder, Billow *billow, Puff puff)
{
    if (billow->puff_count == builder->room) {
        builder->room = max_int(2 * builder->room, USUAL_PUFFS);
        Puff *puffs = ARENA_ARRAY(builder->arena, Puff, builder->room);
        for (int i = 0; i < billow->puff_count; i++) {
            puffs[i] = billow->puffs[i];
        }
        billow->puffs = puffs;
    }
    billow->puffs[billow->puff_count++] = puff;
}

/* A lobe swings as the billowing passes through the cloud from left to right. It keeps to a line,
 * level, upright or diagonal: round a curve it would step across and up by turns, and blink. */
static inline void add_lobe(Builder *builder, Billow *billow, Puff puff)
{
    double lag = builder_roll(builder, 0, 0.3);
    if (builder->style.sway > 0) {
        double reach = builder->style.sway * (0.8 + min_real(puff.oval.radius_y, 24) / 4);
        double stretch = puff.oval.radius_x / puff.oval.radius_y;
        int way = stretch > 2 ? 0 : builder->rolls % 3;
        puff.travel_x = way == 1 ? 0 : ceil_int(reach * 0.7 * (way == 0 ? stretch : 1));
        puff.travel_y = way == 0 ? 0 : ceil_int(reach * 0.7);
        puff.phase = heading_of(lag - puff.oval.x / builder->cloud->width);
    }
    add_puff(builder, billow, puff);
}

static Point point_on(Oval path, Point heading)
{
    return (Point){path.x + path.radius_x * heading.x, path.y + path.radius_y * heading.y};
}

/* A large lobe sprouts a small one on its rim, to one side of `turn`, so that a large cloud has
 * more detail than a small one. */
static void add_sprout(Builder *builder, Billow *billow, Puff lobe, double turn)
{
    if (lobe.oval.radius_y < SPROUTING_LOBE * builder_roll(builder, 1, 1.5)) {
        return;
    }
    double share = builder_roll(builder, 0.38, 0.5);
    double side = builder_roll(builder, 0, 1) < 0.5 ? -1 : 1;
    Oval rim = lobe.oval;
    rim.radius_x *= 1 - share * 0.35;
    rim.radius_y *= 1 - share * 0.35;
    Point at = point_on(rim, heading_of(turn + side * builder_roll(builder, 0.1, 0.15)));
    lobe.oval = (Oval){at.x, at.y, lobe.oval.radius_x * share, lobe.oval.radius_y * share};
    add_lobe(builder, billow, lobe);
}

/* A place on an oval path. */
typedef struct {
    double turn;
    Point heading;
} Walker;

/* Goes `distance` further round `path`, where lengths along x count for less by `stretch`. */
static Walker walk_round(Oval path, Walker at, double distance, double stretch)
{
    const int steps = 2;
    const double angle_max = 0.88; /* of a step, in radians; the series below hold this far */
    double across = path.radius_x / stretch;
    for (int i = 0; i < steps; i++) {
        double pace = length_of(across * at.heading.y, path.radius_y * at.heading.x);
        double angle = min_real(distance / steps / max_real(pace, 1), angle_max);
        double square = angle * angle;
        Point step = {1 - square * (1.0 / 2 - square * (1.0 / 24)),
                      angle * (1 - square * (1.0 / 6 - square * (1.0 / 120)))};
        at = (Walker){at.turn + angle * (1 / TAU), turned_by(at.heading, step)};
    }
    return at;
}

/* The radius of the lobes at a mound's feet. */
static double foot_radius(const Mound *mound)
{
    return min_real(max_real(mound->lobe * 0.7, SMALLEST_LOBE), mound->lobe);
}

/* Lobes over the top half of `dome`, from foot to foot, by turns large and small. */
static void heap_lobes(Builder *builder, Billow *billow, const Mound *mound, Oval dome)
{
    struct {
        double turn, radius;
    } lobes[LOBES_MAX] = {{0, foot_radius(mound)}};
    int last = 0;
    bool large = builder_roll(builder, 0, 1) < 0.5;
    Walker walker = {0, {1, 0}};
    const Point ahead = {0.93, 0.368}; /* 0.06 turns, about where the next lobe will lie */
    for (; lobes[last].turn < 0.5 && last + 1 < LOBES_MAX; last++, large = !large) {
        double size = builder_roll(builder, 0, 0.25) + (large ? 1 : 0.66);
        size *= lerp(0.68, 1.04, max_real(turned_by(walker.heading, ahead).y, 0));
        double radius = max_real(mound->lobe * size, min_real(SMALLEST_LOBE, mound->lobe));
        double step = LOBE_SPACING * (lobes[last].radius + radius);
        walker = walk_round(dome, walker, step, mound->stretch);
        lobes[last + 1].turn = walker.turn;
        lobes[last + 1].radius = radius;
    }
    if (last > 3 && lobes[last].turn - 0.5 > 0.5 - lobes[last - 1].turn) {
        last--;
    }
    lobes[last].radius = lobes[0].radius;
    for (int i = 0; i <= last; i++) {
        double turn = 0.5 + 0.5 * lobes[i].turn / lobes[last].turn;
        double radius = lobes[i].radius;
        /* Small lobes sit further out, or a large one would stand over them like a knob. */
        double out = i > 0 && i < last ? 0.38 * (mound->lobe - radius) : 0;
        Oval path = {dome.x, dome.y, dome.radius_x + out * mound->stretch, dome.radius_y + out};
        Point heading = heading_of(turn);
        Point at = point_on(path, heading);
        /* Sloping shoulders keep a mound from looking square. */
        at.x = lerp(at.x, dome.x, mound->aloft ? 0 : -0.15 * heading.y);
        bool is_foot = i == 0 || i == last;
        if (mound->aloft && is_foot) {
            at.x = lerp(at.x, dome.x, TUCK);
        } else if (!mound->aloft && !is_foot) {
            /* Nothing hangs over a foot. */
            double reach =
                max_real(dome.radius_x + (0.3 * lobes[0].radius - radius) * mound->stretch, 0);
            at.x = clamp_real(at.x, dome.x - reach, dome.x + reach);
        }
        at.y = min_real(at.y, mound->base - radius * FOOT);
        Puff lobe = {.oval = {at.x, at.y, radius * mound->stretch, radius}, .cut = !mound->aloft};
        add_lobe(builder, billow, lobe);
        if (!is_foot) {
            add_sprout(builder, billow, lobe, turn);
        }
    }
}

static void heap_body(Builder *builder, Billow *billow, const Mound *mound)
{
    double foot = foot_radius(mound);
    Oval dome = {mound->x, mound->base - foot * FOOT,
                 max_real(mound->half_width - foot * mound->stretch, 1),
                 max_real(mound->height - mound->lobe - foot * FOOT, 0.5)};
    Oval core = {dome.x, dome.y, dome.radius_x + 0.15 * foot, dome.radius_y + 0.3 * foot};
    Oval sole = {dome.x, mound->base, core.radius_x, foot * 1.2};
    if (mound->aloft) {
        /* A level cut would stand out from the tower like a brim. */
        core.radius_x *= 1 - TUCK / 2;
        sole = (Oval){dome.x, dome.y, core.radius_x, foot * 1.3};
    }
    add_puff(builder, billow, (Puff){.oval = core, .cut = true});
    add_puff(builder, billow, (Puff){.oval = sole, .cut = !mound->aloft});
    heap_lobes(builder, billow, mound, dome);
}

static void hang_belly(Builder *builder, Billow *billow, const Mound *mound)
{
    double span = mound->half_width * (mound->aloft ? 0.8 - TUCK : 0.8);
    int count = max_int(1, round_int(span / (mound->lobe * 1.3 * mound->stretch)));
    for (int i = 0; i < count; i++) {
        double across = (2.0 * i + 1) / count - 1;
        double drop = mound->belly * (1 - 0.6 * across * across) * builder_roll(builder, 0.75, 1.2);
        double radius = min_real(drop * 1.7, (mound->height * 0.6 + drop) / 2);
        Oval sag = {mound->x + across * span, mound->base + drop - radius, span / count * 1.2,
                    radius};
        add_puff(builder, billow, (Puff){.oval = sag});
    }
}

/* Light pours over a mound from the upper left, down to `reach` of its height, and ends in a row
 * of round lobes. */
static void pour_light(Builder *builder, Billow *billow, const Mound *mound, int light,
                       double reach)
{
    double lobe = max_real(mound->lobe * 0.9, SMALLEST_LOBE + 0.5);
    double depth = (mound->height + mound->belly) * reach;
    double rise = max_real(mound->height * 0.25, lobe); /* of the pool's centre above the top */
    Oval pool = {mound->x - mound->half_width * lerp(0.55, 0.15, reach),
                 mound->base - mound->height - rise,
                 max_real(mound->half_width * lerp(1.05, 1.6, reach) - lobe * mound->stretch, 1),
                 max_real(depth + rise - lobe, 1)};
    Oval core = {pool.x, pool.y, pool.radius_x + lobe * 0.2, pool.radius_y + lobe * 0.2};
    add_puff(builder, billow, (Puff){.oval = core, .light = light});
    double radius = lobe;
    double start = builder_roll(builder, -0.05, 0);
    for (Walker walker = {start, heading_of(start)}; walker.turn < 0.5;) {
        Point at = point_on(pool, walker.heading);
        at.y += builder_roll(builder, -0.2, 0.25) * min_real(lobe, mound->height / 4);
        Puff edge = {.oval = {at.x, at.y, radius * mound->stretch, radius}, .light = light};
        if (fabs(at.x - mound->x) < mound->half_width + 1.5 * edge.oval.radius_x &&
            at.y + 1.5 * radius > mound->base - mound->height) {
            add_lobe(builder, billow, edge);
            add_sprout(builder, billow, edge, walker.turn);
        }
        double next = lobe * builder_roll(builder, 0.7, 1.25);
        walker = walk_round(pool, walker, SCALLOP_SPACING * (radius + next), mound->stretch);
        radius = next;
    }
}

static void light_mound(Builder *builder, Billow *billow, const Mound *mound)
{
    /* How far down each light reaches, by the number of lights. */
    static const double reaches[BILLOW_LIGHTS_MAX][BILLOW_LIGHTS_MAX] = {
        {0.72}, {0.86, 0.6}, {0.94, 0.74, 0.5}};
    int lights = mound->lightest - mound->darkest;
    for (int i = 0, poured = 0; i < lights; i++) {
        /* Distance merges some tones. */
        uint8_t step = builder->steps[mound->darkest + i + 1];
        if (step != billow->steps[poured]) {
            billow->steps[++poured] = step;
            double shaded = (1 - reaches[lights - 1][i]) * lerp(0.6, 1.4, builder->style.shade);
            pour_light(builder, billow, mound, poured, 1 - lerp(shaded, 1, mound->buried));
        }
    }
}

void billow_add_mound(Builder *builder, Mound mound)
{
    mound.lobe = min_real(mound.lobe, min_real(mound.height * 0.54, mound.half_width * 0.45));
    /* Any steeper, and it would end in a single lobe. */
    mound.half_width = max_real(mound.half_width, mound.height * 0.72);
    Billow *billow = start_billow(builder, mound.base, mound.darkest);
    heap_body(builder, billow, &mound);
    if (mound.belly > 0) {
        hang_belly(builder, billow, &mound);
    }
    light_mound(builder, billow, &mound);
}

void billow_add_anvil(Builder *builder, Mound top, Oval neck)
{
    Billow *billow = start_billow(builder, top.base, top.darkest);
    heap_body(builder, billow, &top);
    top.belly = neck.y - top.base;
    int tiers = clamp_int(round_int(top.belly / top.lobe), 2, 4);
    for (int i = 0; i < tiers; i++) {
        double up = 1 - (double)i / tiers;
        double flare = up * (0.3 + 0.7 * up) * builder_roll(builder, 0.8, 0.92);
        double x = lerp(neck.x, top.x, flare);
        double half_width = lerp(neck.radius_x, top.half_width, flare);
        for (int side = -1; side <= 1; side++) {
            Oval tier = {x + side * half_width * 0.5, lerp(neck.y, top.base, up), half_width * 0.5,
                         top.belly / tiers * (side ? 0.8 : 1.1)};
            add_lobe(builder, billow, (Puff){.oval = tier});
        }
    }
    light_mound(builder, billow, &top);
}

/* A string of beads, which tapers to both ends. */
static void add_strand(Builder *builder, Billow *billow, Wisp strand, Puff bead)
{
    double length = strand.head.x - strand.tail.x;
    double climb = strand.tail.y - strand.head.y;
    int beads = max_int(4, round_int(fabs(length) / (3 + strand.thickness * 0.3) + climb));
    for (int i = 0; i < beads; i++) {
        double along = (i + 0.5) / beads;
        double peak = along * (1 + along) / 2; /* the thickest part lies toward the head */
        double radius = max_real(strand.thickness * 2 * peak * (1 - peak), 0.5);
        bead.oval = (Oval){strand.tail.x + length * along,
                           strand.tail.y - climb * along * along * (0.4 + 0.6 * along),
                           2 + strand.thickness * 0.2 + radius * 1.6, radius};
        bead.oval.y -= bead.light * max_real(1, strand.thickness * 0.3);
        if (!bead.light || radius >= 0.75) {
            add_puff(builder, billow, bead);
        }
    }
}

void billow_add_wisp(Builder *builder, Wisp wisp)
{
    Billow *billow = start_billow(builder, 0, wisp.tone);
    billow->steps[1] = builder->steps[wisp.tone + 1];
    Puff bead = {.phase = heading_of(builder_roll(builder, 0, 1))};
    bead.travel_x = ceil_int(builder->style.sway * (2 + fabs(wisp.head.x - wisp.tail.x) / 16));
    for (int i = 1; i < wisp.strands; i++) {
        double side = i % 2 ? 1 : -0.8;
        double gap = (2 + wisp.thickness * 0.5) * ((i + 1) >> 1);
        double from = builder_roll(builder, 0.08, 0.22) * i;
        double to = side > 0 ? 0.85 : 0.75;
        Wisp strand = {.tail = {lerp(wisp.tail.x, wisp.head.x, from), wisp.tail.y + side * gap},
                       .head = {lerp(wisp.tail.x, wisp.head.x, to),
                                lerp(wisp.tail.y, wisp.head.y, to * to * to) + side * gap * 0.25},
                       .thickness = wisp.thickness * 0.5};
        add_strand(builder, billow, strand, bead);
    }
    add_strand(builder, billow, wisp, bead);
    bead.light = 1;
    add_strand(builder, billow, wisp, bead);
}
