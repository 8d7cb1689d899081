/* A puff of smoke is a few round lobes that roll about each other. They swell, part, thin to a
 * veil and shrink away. Times are shares of a life, and lengths of the puff's size. */
#include "gen/motion/shapes.h"

enum {
    COAT_SHADE, /* under all the puffs, so that only the whole cloud has a dark underside */
    COAT_BODY,
    COAT_LIGHT,
};

enum {
    SMALLEST_LIGHT = 3, /* pixels across; less would be a speck */
    BOLD_LOBE = 9,      /* from this size, its edge shows against the smoke behind it */
    BUSY_PUFF = 24,     /* from this size, a puff in a burst has all its lobes */
};

typedef struct {
    double turn, out; /* where it lies, from the puff's heading and its middle */
    double size;
    double life; /* as a share of the puff's */
} Lobe;

/* From back to front. */
static const Lobe lobes[] = {
    {0.5, 0.4, 0.5, 0.55}, {0.22, 0.32, 0.56, 0.88}, {-0.26, 0.34, 0.5, 0.78}, {0, 0, 0.8, 1}};

/* How a puff ages. */
typedef struct {
    double born_size;
    double swollen; /* when it has its full size */
    double shrinks; /* when that begins to go */
    double hollows; /* when the air begins to eat into it from behind */
    double melts;   /* when its edge turns to veil */
    double veiled;  /* when all of it has */
    double faint;   /* when that veil thins */
} Ageing;

static const Ageing DRIFT = {.born_size = 0.2,
                             .swollen = 0.42,
                             .shrinks = 0.4,
                             .hollows = 0.5,
                             .melts = 0.3,
                             .veiled = 0.66,
                             .faint = 0.76};

/* The puffs of a burst crowd each other, so they stay solid until they part. */
static const Ageing BURST = {.born_size = 0.7,
                             .swollen = 0.2,
                             .shrinks = 0.25,
                             .hollows = 0.4,
                             .melts = 0.66,
                             .veiled = 0.78,
                             .faint = 0.88};

static const double ROLL = 0.2;    /* turns in a life */
static const double PARTING = 0.7; /* by which the lobes lie further out at the end */

static const Ageing *ageing_of(const Moment *moment)
{
    return moment->bursts ? &BURST : &DRIFT;
}

/* A smaller disc, toward the light. */
static Disc within(Disc disc, int size)
{
    return (Disc){disc.left + (disc.size - size) / 3, disc.top + (disc.size - size) / 5, size};
}

/* The solid part of a lobe draws back toward the light, and leaves veil behind it. */
static void draw_lobe(const Brush *brush, const Moment *moment, Disc disc, Disc hollow)
{
    const Ageing *ageing = ageing_of(moment);
    double melted = max_real(0, (moment->spent - ageing->melts) / (ageing->veiled - ageing->melts));
    if (moment->coat == COAT_SHADE) {
        int veil = moment->spent < ageing->faint ? VEIL_THICK : VEIL_THIN;
        brush_crescent(brush, disc, hollow, melted > 0 ? veil : disc.size > SMALLEST_LIGHT ? 2 : 1);
        return;
    }
    Disc body =
        within(disc, round_int((disc.size - 1 - disc.size / 14) * (1 - 0.55 * melted * melted)));
    /* A shaded ball alone in the veil would be a pearl, so the last of it is all light. */
    bool shaded = melted < 0.5;
    Disc light = within(body, round_int(body.size * (shaded ? 0.8 : 0.92)));
    if (melted > 0 && body.size <= SMALLEST_LIGHT) {
        return;
    }
    if (shaded && (moment->coat == COAT_LIGHT) == (disc.size >= BOLD_LOBE)) {
        brush_crescent(brush, body, hollow, 1);
    }
    if (moment->coat == COAT_LIGHT && light.size >= SMALLEST_LIGHT) {
        brush_crescent(brush, light, hollow, 0);
    }
}

static Point toward(Point from, double turn, double distance)
{
    return (Point){from.x + cos_turns(turn) * distance, from.y + sin_turns(turn) * distance};
}

static void draw_puff(const Brush *brush, const Moment *moment)
{
    const Particle *particle = moment->particle;
    const Ageing *ageing = ageing_of(moment);
    if (moment->coat != COAT_SHADE && moment->spent >= ageing->veiled) {
        return;
    }
    double swell = min_real(1, moment->spent / ageing->swollen);
    double size = particle->size * lerp(ageing->born_size, 1, swell * (2 - swell));
    double way = random_chance(particle->stream, 0, 0, 0.5) ? 1 : -1;
    double heading =
        angle_turns(particle->heading.x, particle->heading.y) + way * ROLL * (0.5 - moment->spent);
    /* In the crowd of a burst, many small lobes would be gravel. */
    int first = moment->bursts && particle->size < BUSY_PUFF ? COUNT_OF(lobes) / 2 : 0;
    for (int i = first; i < COUNT_OF(lobes); i++) {
        const Lobe *lobe = &lobes[i];
        double spent = moment->spent / lobe->life;
        double shrunk = max_real(0, (spent - ageing->shrinks) / (1 - ageing->shrinks));
        int width = round_int(size * lobe->size * (1 - 0.75 * shrunk * shrunk));
        if (spent >= 1 || (width <= SMALLEST_LIGHT && lobe->life < 1)) {
            continue;
        }
        Point at =
            toward(moment->at,
                   heading + way * lobe->turn + random_real(particle->stream, i, 1, -0.05, 0.05),
                   size * lobe->out * (1 + PARTING * moment->spent * moment->spent));
        double eaten = (spent - ageing->hollows) / (1 - ageing->hollows);
        Disc hollow = {0};
        if (eaten > 0 && lobe->life == 1 && width > SMALLEST_LIGHT) {
            hollow =
                disc_at(toward(at, heading + 0.5, width * lerp(0.85, 0.25, eaten)), width * 4 / 5);
        }
        draw_lobe(brush, moment, disc_at(at, max_int(1, width)), hollow);
    }
}

const Shape puff_shape = {
    draw_puff, RAMP_SMOKE, 15, 64, BACKDROP_GROUND, "000", .undercoats = COAT_LIGHT};
