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
    LOBES_MAX = 64 /* in one outline */
};

double builder_roll(Builder *builder, double low, double high)
{
    return random_real(builder->stream, builder->rolls++, 0, low, high);
}

static Billow *start_billow(Builder *builder, double base, int tone)
{
    Billow *billow = &builder->cloud->billows[builder->cloud->billow_count++];
    *billow = (Billow){.base = base, .tone = tone};
    return billow;
}

static void add_puff(Builder *builder, Billow *billow, Puff puff)
{
    *ARENA_PUSH(builder->arena, billow->puffs, billow->puff_count) = puff;
}

/* A lobe rolls as the billowing passes through the cloud from left to right. */
static void add_lobe(Builder *builder, Billow *billow, Puff puff)
{
    double reach = builder->style.sway * (0.8 + min_real(puff.oval.radius_y, 24) / 4);
    puff.travel_x = ceil_int(reach * puff.oval.radius_x / puff.oval.radius_y * 0.7);
    puff.travel_y = ceil_int(reach * 0.7);
    puff.phase = builder_roll(builder, 0, 0.3) - puff.oval.x / builder->cloud->width;
    add_puff(builder, billow, puff);
}

static Point point_on(Oval path, double turn)
{
    return (Point){path.x + path.radius_x * cos_turns(turn),
                   path.y + path.radius_y * sin_turns(turn)};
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
    Point at = point_on(rim, turn + side * builder_roll(builder, 0.1, 0.15));
    lobe.oval = (Oval){at.x, at.y, lobe.oval.radius_x * share, lobe.oval.radius_y * share};
    add_lobe(builder, billow, lobe);
}

/* The turn that lies `distance` further round `path`, where lengths along x count for less by
 * `stretch`. A negative distance goes back. */
static double walk_round(Oval path, double turn, double distance, double stretch)
{
    const int steps = 2;
    for (int i = 0; i < steps; i++) {
        double pace =
            length_of(path.radius_x * sin_turns(turn) / stretch, path.radius_y * cos_turns(turn));
        turn += clamp_real(distance / steps / (TAU * max_real(pace, 1)), -0.14, 0.14);
    }
    return turn;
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
    for (; lobes[last].turn < 0.5 && last + 1 < LOBES_MAX; last++, large = !large) {
        double size = builder_roll(builder, 0, 0.25) + (large ? 1 : 0.66);
        size *= lerp(0.68, 1.04, sin_turns(min_real(lobes[last].turn + 0.06, 0.5)));
        double radius = max_real(mound->lobe * size, min_real(SMALLEST_LOBE, mound->lobe));
        double step = LOBE_SPACING * (lobes[last].radius + radius);
        lobes[last + 1].turn = walk_round(dome, lobes[last].turn, step, mound->stretch);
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
        Point at = point_on(path, turn);
        /* Sloping shoulders keep a mound from looking square. */
        at.x = lerp(at.x, dome.x, mound->aloft ? 0 : -0.15 * sin_turns(turn));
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
        Puff lobe = {.oval = {at.x, at.y, radius * mound->stretch, radius}, .cut = true};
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
    Oval sole = {dome.x, mound->base, core.radius_x * (mound->aloft ? 1 - TUCK : 1), foot * 1.2};
    add_puff(builder, billow, (Puff){.oval = core, .cut = true});
    add_puff(builder, billow, (Puff){.oval = sole, .cut = true});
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
    for (double turn = builder_roll(builder, -0.05, 0); turn < 0.5;) {
        Point at = point_on(pool, turn);
        at.y += builder_roll(builder, -0.2, 0.25) * min_real(lobe, mound->height / 4);
        Puff edge = {.oval = {at.x, at.y, radius * mound->stretch, radius}, .light = light};
        if (fabs(at.x - mound->x) < mound->half_width + 1.5 * edge.oval.radius_x &&
            at.y + 1.5 * radius > mound->base - mound->height) {
            add_lobe(builder, billow, edge);
            add_sprout(builder, billow, edge, turn);
        }
        double next = lobe * builder_roll(builder, 0.7, 1.25);
        turn = walk_round(pool, turn, SCALLOP_SPACING * (radius + next), mound->stretch);
        radius = next;
    }
}

void billow_add_mound(Builder *builder, Mound mound)
{
    /* How far down each light reaches, by the number of lights. */
    static const double reaches[BILLOW_LIGHTS_MAX][BILLOW_LIGHTS_MAX] = {
        {0.72}, {0.86, 0.6}, {0.94, 0.74, 0.5}};
    mound.lobe = min_real(mound.lobe, min_real(mound.height * 0.54, mound.half_width * 0.45));
    /* Any steeper, and it would end in a single lobe. */
    mound.half_width = max_real(mound.half_width, mound.height * 0.72);
    Billow *billow = start_billow(builder, mound.base, mound.darkest);
    heap_body(builder, billow, &mound);
    if (mound.belly > 0) {
        hang_belly(builder, billow, &mound);
    }
    int lights = mound.lightest - mound.darkest;
    for (int light = 1; light <= lights; light++) {
        double shaded = (1 - reaches[lights - 1][light - 1]) * lerp(0.6, 1.4, builder->style.shade);
        shaded = lerp(shaded, 1, mound.buried);
        pour_light(builder, billow, &mound, light, 1 - shaded);
    }
}

void billow_add_wisp(Builder *builder, Wisp wisp)
{
    Billow *billow = start_billow(builder, 0, wisp.tone);
    double length = wisp.head.x - wisp.tail.x;
    double phase = builder_roll(builder, 0, 1);
    int travel = ceil_int(builder->style.sway * (2 + fabs(length) / 16));
    int beads = max_int(4, round_int(fabs(length) / 2));
    for (int light = 0; light <= 1; light++) {
        for (int i = 0; i < beads; i++) {
            double along = (i + 0.5) / beads;
            double swell = sin_turns(along * along * 0.25 + along * 0.25);
            double radius = max_real(wisp.thickness / 2 * swell, 0.5);
            Oval bead = {wisp.tail.x + length * along,
                         lerp(wisp.tail.y, wisp.head.y, along * along * (0.4 + 0.6 * along)),
                         2 + radius * 2.2, radius};
            if (light && radius < 0.8) {
                continue;
            }
            bead.y -= light * max_real(1, wisp.thickness * 0.3);
            add_puff(builder, billow,
                     (Puff){.oval = bead, .light = light, .travel_x = travel, .phase = phase});
        }
    }
}
