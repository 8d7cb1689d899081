#include "gen/sea/springs.h"

/* Radians that the fastest ripple may turn in one step. The method is stable up to 2, and at this
 * value a period is right to 0.3%. */
static const double STEP_ANGLE = 0.25;
static const double SETTLING = 8; /* a loop is recorded once the start has faded to exp(-this) */
static const double TRUE_SHARE = 0.6; /* of the band, in which a swing is drawn at its true size */

static const Param impulse_params[] = {
    {PARAM_REAL(Impulse, at, 0, 1), .fallback = "0.5",
     .help = "Where it strikes, as a share of the width."},
    {PARAM_REAL(Impulse, time, 0, 1), .fallback = "0",
     .help = "When it strikes, as a share of the animation."},
    {PARAM_REAL(Impulse, strength, -2000, 2000), .fallback = "90",
     .help =
         "The downward speed it gives, in pixels a second. Below 0, something leaves the water."},
    {PARAM_INT(Impulse, radius, 0, 256), .fallback = "8",
     .help = "Half the width of the dip in pixels. Raised shoulders around it keep the level. At 0 "
             "only the nearest spring is struck."},
    {0},
};

static const Param impulse_item = {ITEM_OBJECT(Impulse, impulse_params)};

const Param spring_params[] = {
    {PARAM_REAL(Springs, stiffness, 1, 1000), .fallback = "10",
     .help = "The pull toward rest, per second squared. A lone spring swings once in "
             "2 pi / sqrt(stiffness) seconds."},
    {PARAM_REAL(Springs, damping, 0.05, 20), .fallback = "1.1",
     .help = "The share of its speed that a spring loses, per second."},
    {PARAM_REAL(Springs, spread, 0, 2000), .fallback = "120",
     .help = "The pull toward each neighbour, per second squared. It carries ripples along."},
    {PARAM_INT(Springs, spacing, 1, 64), .fallback = "4",
     .help = "Pixels between springs, rounded so that at least 3 fill the width evenly."},
    {PARAM_LIST(Springs, impulses, &impulse_item, 0, 256),
     .fallback = "[{\"at\": 0.3}, {\"at\": 0.75, \"time\": 0.5, \"strength\": -60}]",
     .help = "What enters or leaves the water. A swing that nears `band` is eased to stay in it."},
    {PARAM_BOOL(Springs, loop), .fallback = "true",
     .help = "Repeats the impulses until the motion repeats too. Otherwise the water starts at "
             "rest and the animation plays once."},
    {0},
};

typedef struct {
    const Springs *springs;
    int count;
    double spacing;  /* pixels */
    double step;     /* seconds */
    int frame_steps; /* steps in a frame */
    double *rises;   /* with a copy of the far end's before the first and after the last */
    double *speeds;  /* upward */
} SpringRing;

/* A dip with shoulders: it sums to zero over `distance`, which is in radii. */
static double dip_shape(double distance)
{
    return (1 - distance * distance) * exp_real(-distance * distance / 2);
}

/* The speed that an impulse gives to each spring. */
static const double *kicks_of(const SpringRing *ring, const Impulse *impulse, Arena *arena)
{
    double *kicks = ARENA_ARRAY(arena, double, ring->count);
    int nearest = round_int(impulse->at * ring->count) % ring->count;
    if (impulse->radius == 0) {
        kicks[nearest] = -impulse->strength;
        return kicks;
    }
    double radius =
        clamp_real(impulse->radius / ring->spacing, 0.7, max_real(0.7, ring->count / 4.0));
    double sum = 0;
    for (int i = 0; i < ring->count; i++) {
        int apart = wrap_int(i - nearest, ring->count);
        kicks[i] = -impulse->strength * dip_shape(min_int(apart, ring->count - apart) / radius);
        sum += kicks[i];
    }
    for (int i = 0; i < ring->count; i++) {
        kicks[i] -= sum / ring->count;
    }
    return kicks;
}

static void advance(const SpringRing *ring)
{
    Springs springs = *ring->springs;
    double *rises = ring->rises;
    double step = ring->step;
    rises[-1] = rises[ring->count - 1];
    rises[ring->count] = rises[0];
    for (int i = 0; i < ring->count; i++) {
        double pull = springs.spread * (rises[i - 1] + rises[i + 1] - 2 * rises[i]) -
                      springs.stiffness * rises[i] - springs.damping * ring->speeds[i];
        ring->speeds[i] += pull * step;
    }
    for (int i = 0; i < ring->count; i++) {
        double rise = rises[i] + ring->speeds[i] * step;
        /* Numbers that fade for ever become subnormal, which is many times slower. */
        rises[i] = fabs(rise) < 1e-30 ? 0 : rise;
        ring->speeds[i] = fabs(ring->speeds[i]) < 1e-30 ? 0 : ring->speeds[i];
    }
}

static double ease_into_band(double rise, double band)
{
    double excess = fabs(rise) - band * TRUE_SHARE;
    if (excess <= 0) {
        return rise;
    }
    double room = band * (1 - TRUE_SHARE);
    double eased = band * TRUE_SHARE + room * excess / length_of(room, excess);
    return rise < 0 ? -eased : eased;
}

/* Draws a Catmull-Rom curve through the springs. */
static void record(const SpringRing *ring, const Waterline *line, int frame, double *columns)
{
    const double *rises = ring->rises;
    for (int x = 0, count = ring->count; x < line->width; x++) {
        int i = x * count / line->width;
        columns[x] = ease_into_band(
            catmull_rom(rises[wrap_int(i - 1, count)], rises[i], rises[wrap_int(i + 1, count)],
                        rises[wrap_int(i + 2, count)], x / ring->spacing - i),
            line->band);
    }
    waterline_set(line, frame, columns);
}

/* How fast the longest-lived motion fades, per second. Heavy damping makes it creep. */
static double slowest_decay(const Springs *springs)
{
    double half = springs->damping / 2;
    return half - sqrt(max_real(0, half * half - springs->stiffness));
}

static void publish(const SpringRing *ring, Plan *plan)
{
    Arena *arena = plan->arena;
    Extras *facts = extras_add_object(arena, &plan->extras, "springs");
    extras_add_number(arena, facts, "count", ring->count, UNIT_PLAIN);
    extras_add_number(arena, facts, "spacing", ring->spacing, UNIT_PIXELS);
    extras_add_number(arena, facts, "stiffness", ring->springs->stiffness, UNIT_PLAIN);
    extras_add_number(arena, facts, "damping", ring->springs->damping, UNIT_PLAIN);
    extras_add_number(arena, facts, "spread", ring->springs->spread, UNIT_PLAIN);
    extras_add_number(arena, facts, "step", ring->step, UNIT_PLAIN);
    extras_add_text(arena, facts, "formula",
                    "v += (spread * (left + right - 2 * y) - stiffness * y - damping * v) * step; "
                    "then y += v * step");
}

static void play_frame(const SpringRing *ring, const double *const *kicks, int frame, int frames)
{
    for (int i = 0; i < ring->springs->impulses.count; i++) {
        int struck = min_int(floor_int(ring->springs->impulses.items[i].time * frames), frames - 1);
        for (int point = 0; struck == frame && point < ring->count; point++) {
            ring->speeds[point] += kicks[i][point];
        }
    }
    for (int step = 0; step < ring->frame_steps; step++) {
        advance(ring);
    }
}

bool springs_shape(const Springs *springs, const Waterline *line, double fps, Plan *plan,
                   Error *error)
{
    Arena *arena = plan->arena;
    double fastest = max_real(sqrt(springs->stiffness + 4 * springs->spread), springs->damping);
    SpringRing ring = {.springs = springs,
                       .count = max_int(3, round_int((double)line->width / springs->spacing)),
                       .frame_steps = ceil_int(fastest / fps / STEP_ANGLE)};
    ring.spacing = (double)line->width / ring.count;
    ring.step = 1 / fps / ring.frame_steps;
    int frames = line->frames;
    int laps = 1 + (springs->loop ? ceil_int(SETTLING / slowest_decay(springs) * fps / frames) : 0);
    double lap_work = ((double)frames * ring.frame_steps + springs->impulses.count) * ring.count;
    if (!plan_check_work(4.0 * laps * lap_work,
                         "width, frames or springs.spread, or raise springs.spacing", error)) {
        return FAIL_IN(error, "springs");
    }
    ring.rises = ARENA_ARRAY(arena, double, ring.count + 2) + 1;
    ring.speeds = ARENA_ARRAY(arena, double, ring.count);
    const double **kicks = ARENA_ARRAY(arena, const double *, springs->impulses.count);
    for (int i = 0; i < springs->impulses.count; i++) {
        kicks[i] = kicks_of(&ring, &springs->impulses.items[i], arena);
    }
    double *columns = ARENA_ARRAY(arena, double, line->width);
    for (int lap = 1; lap <= laps; lap++) {
        for (int frame = 0; frame < frames; frame++) {
            if (lap == laps) {
                record(&ring, line, frame, columns);
            }
            play_frame(&ring, kicks, frame, frames);
        }
    }
    publish(&ring, plan);
    return true;
}
