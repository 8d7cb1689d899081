#include "gen/sea/splash.h"

static const double LEAN_MAX = 0.22; /* sizes to one side for each size of height */
static const double FINGER_SIZE = 4; /* a fan has about sqrt(size / this) jets */
/* How jets differ; and from a fountain to a bowl, the outer ones' height and the range of all. */
static const Range HEIGHTS = {0.8, 1}, GIRTHS = {0.8, 1.15}, RANGES = {0.85, 1}, TIMES = {0.86, 1},
                   EDGE = {0.62, 1}, SPREAD = {0.85, 1};
static const double SHORT_JET = 0.7, LEE_LOSS = 0.4; /* against a tall one; away from the lean */
static const double FEWEST_JETS = 0.6, STOUT_JETS = 2.1; /* in a fan: to show, and at full girth */

/* Jets side by side, from a steep one near the middle to a flat one at the edge. */
typedef struct {
    double share; /* of the jets that the splash's size calls for */
    Jet inner, outer;
} Fan;

/* Entering throws up a crown, and then a spike as the water closes. Leaving drags up a column,
 * which falls back and splashes outward. */
static const struct {
    double bowl, tallest; /* the height of a wide bowl's middle, and of the whole */
    Jet column;
    Fan fans[3];
} figures[] = {
    /* clang-format off */
    /* share  foot  height range girth start time */
    {0.36, 1, {0.00, 1.45, 0.00, 0.24, 0.44, 0.53}, {
        {0.45, {0.08, 1.90, 0.16, 0.22, 0.00, 0.72}, {0.20, 1.80, 0.62, 0.21, 0.00, 0.72}},
        {0.75, {0.29, 1.75, 1.20, 0.25, 0.00, 0.76}, {0.46, 1.00, 1.60, 0.19, 0.01, 0.64}},
        {0.30, {0.10, 0.80, 0.40, 0.14, 0.46, 0.46}, {0.20, 0.45, 0.80, 0.12, 0.48, 0.42}}}},
    {0.85, 0.8, {0.00, 1.90, 0.00, 0.30, 0.00, 0.88}, {
        {0.40, {0.14, 1.75, 0.45, 0.20, 0.01, 0.82}, {0.24, 1.50, 0.80, 0.19, 0.02, 0.76}},
        {0.60, {0.34, 1.15, 1.15, 0.19, 0.02, 0.68}, {0.50, 0.55, 1.50, 0.17, 0.03, 0.54}},
        {0.30, {0.20, 0.60, 0.50, 0.15, 0.54, 0.42}, {0.36, 0.35, 0.95, 0.13, 0.56, 0.36}}}},
    /* clang-format on */
};

/* Each of its measures loses a little at random. `side` scales its range, and is below 0 on the
 * left. */
static void add_jet(Splash *splash, Stream stream, Jet jet, double side, double lean, Arena *arena)
{
    int i = splash->jet_count;
    jet.height *= CURVE_AT(HEIGHTS, random_unit(stream, i, 0));
    jet.girth *= CURVE_AT(GIRTHS, random_unit(stream, i, 5));
    jet.foot *= side < 0 ? -1 : 1;
    jet.range = jet.range * side * CURVE_AT(RANGES, random_unit(stream, i, 1)) +
                lean * LEAN_MAX * jet.height;
    jet.time *= CURVE_AT(TIMES, random_unit(stream, i, 2));
    *ARENA_PUSH(arena, splash->jets, splash->jet_count) = jet;
}

/* Tall and short jets take turns, and the more there are, the slimmer each is. `open` runs from a
 * fountain to a wide bowl. */
static void add_fan(Splash *splash, Stream stream, Fan fan, int sign, double open, double lean,
                    Arena *arena)
{
    int first = splash->jet_count;
    double wanted = fan.share * sqrt(splash->size / FINGER_SIZE);
    /* In a tiny splash, so many jets would merge into a block. */
    int count =
        wanted < FEWEST_JETS ? 0 : floor_int(wanted + random_real(stream, first, 3, 0.4, 1.2));
    int tall = fan.inner.range < 0.5 && random_chance(stream, first, 4, 0.5);
    double middle = lerp(1, figures[splash->leaves].bowl, open);
    double edge = CURVE_AT(EDGE, open) * (1 - LEE_LOSS * max_real(0, -sign * lean));
    for (int i = 0; i < count; i++) {
        double out = count > 1 ? i / (count - 1.0) : 0.4;
        Jet jet = {lerp(fan.inner.foot, fan.outer.foot, out),
                   lerp(fan.inner.height, fan.outer.height, out * out),
                   lerp(fan.inner.range, fan.outer.range, out),
                   lerp(fan.inner.girth, fan.outer.girth, out),
                   lerp(fan.inner.start, fan.outer.start, out),
                   lerp(fan.inner.time, fan.outer.time, out)};
        jet.height *= (i % 2 == tall ? 1 : SHORT_JET) * lerp(middle, edge, min_real(1, jet.range));
        jet.girth *= min_real(1, sqrt(STOUT_JETS / count));
        add_jet(splash, stream, jet, sign * CURVE_AT(SPREAD, open), lean, arena);
    }
}

void splash_aim_jets(Splash *splash, Arena *arena)
{
    Stream stream = stream_branch(splash->stream, BRANCH_CROWN);
    double open = smoothstep(0, 1, random_unit(stream, 0, 0));
    double lean = random_real(stream, 1, 0, -1, 1);
    for (int sign = -1; sign <= 1; sign += 2) {
        for (int i = 0; i < COUNT_OF(figures->fans); i++) {
            add_fan(splash, stream_branch(stream, sign), figures[splash->leaves].fans[i], sign,
                    open, lean, arena);
        }
    }
    /* Whatever its figure, the crown rises as high as the frame was made for. */
    double tallest = 0;
    for (int i = 0; i < splash->jet_count; i++) {
        tallest = max_real(tallest, splash->jets[i].height);
    }
    for (int i = 0; i < splash->jet_count; i++) {
        splash->jets[i].height *= TALLEST_JET * figures[splash->leaves].tallest / tallest;
    }
    add_jet(splash, stream, figures[splash->leaves].column, 0, lean, arena);
}
