#include "gen/sea/plunge.h"

#define TALLEST 1.9     /* sizes that a drop rises at most, at a strength of 1 */
#define LEAN_MAX 0.22   /* sizes to one side for each size of height */
#define FINGER_SIZE 4.0 /* a fan has about sqrt(size / this) jets */

Room plunge_room(double size, double strength)
{
    return (Room){ceil_int(size * 2.2) + 2, ceil_int(size * (TALLEST * strength + 0.2)) + 3,
                  ceil_int(size * 1.05) + 5};
}

/* A swell that rises fast from `start` and dies slowly at `end`. */
static double swell(double time, double start, double end)
{
    return time > start ? hump(2 * sqrt((time - start) / (end - start)) - 1) : 0;
}

/* The surface's height above rest, in sizes, at `away` sizes from the middle. */
static double rise_at(const Plunge *plunge, double time, double away)
{
    double ripple =
        plunge->ripples * swell(time, 0.3, 1) * 0.18 * hump((away - lerp(0.5, 1.85, time)) / 0.42);
    if (plunge->move == MOVE_LEAVE) {
        return ripple + swell(time, 0, 0.62) * 0.42 * hump(away / 1.05);
    }
    return ripple + swell(time, 0, 0.5) * 0.26 * hump(away / 0.95) +
           swell(time, 0.42, 0.95) * 0.26 * hump(away / 0.66);
}

void plunge_surface(const Plunge *plunge, double time, int width, int16_t *tops)
{
    for (int x = 0; x < width; x++) {
        double away = fabs(x + 0.5 - plunge->middle) / plunge->size;
        double rise = rise_at(plunge, time, away) * plunge->size * min_real(plunge->strength, 1);
        tops[x] = (int16_t)(plunge->rest - round_int(rise));
    }
}

/* Jets side by side, from a steep one near the middle to a flat one at the edge. */
typedef struct {
    double share; /* of the jets that the splash's size calls for */
    Jet inner, outer;
} Fan;

/* The figure of one side of a splash. */
typedef struct {
    Stream stream;
    double sign;   /* -1 on the left */
    double middle; /* these two scale the heights of the steepest jets and of the flattest */
    double edge;
    double spread; /* scales the ranges */
    double lean;   /* sizes to the right for each size of height */
} Side;

static void add_jet(Plunge *plunge, const Side *side, Jet jet, Arena *arena)
{
    int i = plunge->jet_count;
    jet.height *= lerp(side->middle, side->edge, min_real(1, jet.range)) *
                  random_real(side->stream, i, 0, 0.8, 1);
    jet.girth *= random_real(side->stream, i, 5, 0.8, 1.15);
    jet.foot *= side->sign;
    jet.range *= side->sign * side->spread * random_real(side->stream, i, 1, 0.85, 1);
    jet.range += side->lean * jet.height;
    jet.flight *= random_real(side->stream, i, 2, 0.86, 1);
    *ARENA_PUSH(arena, plunge->jets, plunge->jet_count) = jet;
}

/* Tall and short jets take turns. The more of them there are, the slimmer each is. */
static void add_fan(Plunge *plunge, const Side *side, const Fan *fan, Arena *arena)
{
    int first = plunge->jet_count;
    double wanted = fan->share * sqrt(plunge->size / FINGER_SIZE);
    /* In a tiny splash, so many jets would merge into a block. */
    int count =
        wanted < 0.6 ? 0 : floor_int(wanted + random_real(side->stream, first, 3, 0.4, 1.2));
    int tall = fan->inner.range < 0.5 && random_chance(side->stream, first, 4, 0.5);
    for (int i = 0; i < count; i++) {
        double out = count > 1 ? i / (count - 1.0) : 0.4;
        Jet jet = {.foot = lerp(fan->inner.foot, fan->outer.foot, out),
                   .height = lerp(fan->inner.height, fan->outer.height, out * out),
                   .range = lerp(fan->inner.range, fan->outer.range, out),
                   .girth = lerp(fan->inner.girth, fan->outer.girth, out),
                   .start = lerp(fan->inner.start, fan->outer.start, out),
                   .flight = lerp(fan->inner.flight, fan->outer.flight, out)};
        jet.height *= i % 2 == tall ? 1 : 0.7;
        jet.girth *= min_real(1, 1.45 / sqrt(count));
        add_jet(plunge, side, jet, arena);
    }
}

/* Whatever its figure, the crown rises as high as the frame was made for. */
static void fill_height(const Plunge *plunge)
{
    double tallest = 0;
    for (int i = 0; i < plunge->jet_count; i++) {
        tallest = max_real(tallest, plunge->jets[i].height);
    }
    double wanted = plunge->move == MOVE_ENTER ? TALLEST : TALLEST * 0.8;
    for (int i = 0; i < plunge->jet_count; i++) {
        plunge->jets[i].height *= wanted / tallest;
    }
}

/* Entering throws up a crown, and then a spike as the water closes. Leaving drags up a column,
 * which falls back and splashes outward. */
static const struct {
    Jet column;
    Fan fans[3];
} figures[MOVE_COUNT] = {
    /* clang-format off */
    /*   share       foot  height range girth start flight */
    [MOVE_ENTER] = {{0.00, 1.45, 0.00, 0.24, 0.44, 0.53}, {
        {0.45,      {0.08, 1.90, 0.16, 0.22, 0.00, 0.72}, {0.20, 1.80, 0.62, 0.21, 0.00, 0.72}},
        {0.75,      {0.29, 1.75, 1.20, 0.25, 0.00, 0.76}, {0.46, 1.00, 1.60, 0.19, 0.01, 0.64}},
        {0.30,      {0.10, 0.80, 0.40, 0.14, 0.46, 0.46}, {0.20, 0.45, 0.80, 0.12, 0.48, 0.42}}}},
    [MOVE_LEAVE] = {{0.00, 1.90, 0.00, 0.30, 0.00, 0.88}, {
        {0.40,      {0.14, 1.75, 0.45, 0.20, 0.01, 0.82}, {0.24, 1.50, 0.80, 0.19, 0.02, 0.76}},
        {0.60,      {0.34, 1.15, 1.15, 0.19, 0.02, 0.68}, {0.50, 0.55, 1.50, 0.17, 0.03, 0.54}},
        {0.30,      {0.20, 0.60, 0.50, 0.15, 0.54, 0.42}, {0.36, 0.35, 0.95, 0.13, 0.56, 0.36}}}},
    /* clang-format on */
};

void plunge_aim_jets(Plunge *plunge, Arena *arena)
{
    Stream stream = stream_branch(plunge->stream, BRANCH_FIGURE);
    double open = smoothstep(0, 1, random_unit(stream, 0, 0)); /* from a fountain to a wide bowl */
    double lean = random_real(stream, 1, 0, -1, 1);
    double bowl = plunge->move == MOVE_ENTER ? 0.36 : 0.85;
    for (int sign = -1; sign <= 1; sign += 2) {
        Side side = {.stream = stream_branch(stream, sign),
                     .sign = sign,
                     .middle = lerp(1, bowl, open),
                     .edge = lerp(0.62, 1, open) * (1 - 0.4 * max_real(0, -sign * lean)),
                     .spread = lerp(0.85, 1, open),
                     .lean = lean * LEAN_MAX};
        for (int i = 0; i < COUNT_OF(figures->fans); i++) {
            add_fan(plunge, &side, &figures[plunge->move].fans[i], arena);
        }
    }
    fill_height(plunge);
    Side upright = {.stream = stream, .middle = 1, .lean = lean * LEAN_MAX};
    add_jet(plunge, &upright, figures[plunge->move].column, arena);
}
