/* A gust is the trail of its particle: a few strands side by side, which draw themselves along a
 * wave, wind up into curls and fade from their tails. */
#include "gen/motion/shapes.h"

typedef struct {
    double from, to;    /* the part of the particle's flight that it follows */
    double aside;       /* from that flight, in sizes of the gust */
    double curl;        /* its width, likewise; below 0 it winds the other way */
    double delay, span; /* of the gust's life before it starts, and that it lasts */
    double bulk;        /* of the smallest gust that has this strand */
    double strength;
} Strand;

static const Strand strands[] = {
    {.from = 0, .to = 1, .curl = 1, .span = 1, .strength = 1},
    {.from = 0.1, .to = 0.84, .aside = 0.4, .delay = 0.03, .span = 0.62, .strength = 0.55},
    {.from = 0.2,
     .to = 0.84,
     .aside = -0.4,
     .curl = -0.66,
     .delay = 0.04,
     .span = 0.88,
     .bulk = 0.7,
     .strength = 0.8},
};

enum {
    STEPS = 2,          /* at which a strand is followed, in each pixel of its length */
    CURL_HALVES = 3,    /* half circles in a curl, at most */
    NARROWEST_HALF = 5, /* pixels across; less would be a blot */
    THICK_LENGTH = 30,  /* pixels that the first strand needs to swell in the middle */
};

static const double NEAREST = 2.5;     /* pixels between strands; nearer ones would run together */
static const double CURL_TAPER = 0.66; /* of a half circle's width that the next one has */
static const double WAVE_END = 0.84;   /* of the flight, where the wave levels out for the curls */
static const double DRIFT = 2;         /* sizes of the gust by which it moves in its life */
static const double HEAD_TIME = 0.7;   /* of its life in which the head runs the whole strand */
static const double TAIL_REACH = 0.68; /* of the strand that the tail has left when all fades */
static const double FADE_TIME = 0.25;  /* of its life, at each end */
static const double INVERTED_CHANCE = 0.3; /* that a gust's first curl winds downward */

/* From a pixel's middle. A curve that turns back just short of the next has a long run there, and
 * no nick. */
static const double ALMOST_A_STEP = 0.45;

/* A strand of one gust. It is laid out from the middle of a pixel, so that curls come out round. */
typedef struct {
    const Particle *particle;
    const Strand *strand;
    Point up;    /* one pixel aside, the way that the first curl winds */
    Point shift; /* from the flight */
    int line_steps, steps;
    int halves[CURL_HALVES]; /* the curl's widths, or 0 */
} Course;

typedef struct {
    int x, y;
} Pixel;

static Point moved(Point point, Point way, double distance)
{
    return (Point){point.x + way.x * distance, point.y + way.y * distance};
}

static Point line_point(const Course *course, double along)
{
    const Particle *particle = course->particle;
    double age = lerp(course->strand->from, course->strand->to, along) * particle->life;
    int before = clamp_int(floor_int(age), 0, particle->life - 1);
    Point from = particle->places[before];
    Point to = particle->places[before + 1];
    double crest = round_int(2 * particle->sway) + ALMOST_A_STEP;
    double turns = max_real(0, WAVE_END * particle->life - age) * particle->beat;
    Point flown = {lerp(from.x, to.x, age - before) + course->shift.x,
                   lerp(from.y, to.y, age - before) + course->shift.y};
    return moved(flown, course->up, crest * (1 - cos_turns(turns)) / 2);
}

static int half_steps(int width)
{
    return ceil_int(STEPS * width * TAU / 4);
}

static Point curl_point(const Course *course, int step)
{
    Point start = line_point(course, 1);
    double forward = 1;
    double rise = course->strand->curl > 0 ? 1 : -1;
    const int *width = course->halves;
    for (; step > half_steps(*width); step -= half_steps(*width++)) {
        start = moved(start, course->up, rise * *width);
        forward = -forward;
        rise = -rise;
    }
    double turn = 0.5 * step / half_steps(*width);
    double bulge = floor(*width / 2.0) + ALMOST_A_STEP;
    return moved(moved(start, course->up, rise * *width * (1 - cos_turns(turn)) / 2),
                 course->particle->heading, forward * bulge * sin_turns(turn));
}

static Course course_of(const Particle *particle, const Strand *strand)
{
    Point heading = particle->heading;
    double side =
        (heading.x < 0) == random_chance(particle->stream, 0, 0, INVERTED_CHANCE) ? 1 : -1;
    Course course = {particle, strand, .up = {heading.y * side, -heading.x * side}};
    course.shift = moved(course.shift, course.up, round_int(strand->aside * particle->size));
    Point start = line_point(&course, 0);
    Point end = line_point(&course, 1);
    course.shift.x += 0.5 - fraction(end.x);
    course.shift.y += 0.5 - fraction(end.y);
    double length = length_of(end.x - start.x, end.y - start.y) +
                    4 * particle->sway * particle->beat * particle->life;
    course.steps = course.line_steps = 1 + ceil_int(STEPS * length);
    double width = fabs(strand->curl) * particle->size;
    for (int i = 0; i < CURL_HALVES && round_int(width) >= NARROWEST_HALF; i++) {
        course.halves[i] = round_int(width);
        course.steps += half_steps(course.halves[i]);
        width *= CURL_TAPER;
    }
    return course;
}

static Pixel pixel_at(const Course *course, int step)
{
    Point point = step > course->line_steps ? curl_point(course, step - course->line_steps)
                                            : line_point(course, (double)step / course->line_steps);
    return (Pixel){floor_int(point.x), floor_int(point.y)};
}

static bool are_neighbours(Pixel a, Pixel b)
{
    return max_int(a.x - b.x, b.x - a.x) <= 1 && max_int(a.y - b.y, b.y - a.y) <= 1;
}

static int shade_of(double strength)
{
    return strength > 0.6 ? 0 : strength > 0.3 ? VEIL_THICK : VEIL_THIN;
}

static void draw_strand(const Brush *brush, const Course *course, double spent)
{
    double run = min_real(1, spent / HEAD_TIME);
    int first = floor_int(TAIL_REACH * smoothstep(0.1, 1.05, spent) * course->steps);
    int last = ceil_int(run * (2 - run) * course->steps);
    double strength =
        course->strand->strength * min_real(1, min_real(spent, 1 - spent) / FADE_TIME);
    bool swells = strength > 0.8 && last - first > STEPS * THICK_LENGTH;
    Pixel drawn = pixel_at(course, first);
    Pixel held = drawn;
    brush_dot(brush, drawn.x, drawn.y, VEIL_THIN);
    for (int step = first + 1; step <= last; step++) {
        Pixel pixel = pixel_at(course, step);
        /* A pixel is held until the next one shows that it is not a doubled corner. */
        if (!are_neighbours(pixel, drawn)) {
            double lead = (double)(step - first) / (last - first);
            brush_dot(brush, held.x, held.y, shade_of(min_real(strength, 2 * lead)));
            if (swells && lead > 0.38 && lead < 0.8 && step < course->line_steps) {
                brush_dot(brush, held.x - round_int(course->up.x), held.y - round_int(course->up.y),
                          1);
            }
            drawn = held;
        }
        held = pixel;
    }
}

static void draw_gust(const Brush *brush, const Moment *moment)
{
    const Particle *particle = moment->particle;
    /* The whole of it drifts, so that it is not just uncovered where it lies. */
    Brush drifted = *brush;
    drifted.x += round_int(particle->heading.x * particle->size * DRIFT * moment->spent);
    drifted.y += round_int(particle->heading.y * particle->size * DRIFT * moment->spent);
    for (const Strand *strand = strands; strand < strands + COUNT_OF(strands); strand++) {
        double spent = (moment->spent - strand->delay) / strand->span;
        bool has_room = strand == strands || fabs(strand->aside) * particle->size >= NEAREST;
        if (spent > 0 && spent < 1 && has_room && particle->bulk >= strand->bulk) {
            Course course = course_of(particle, strand);
            draw_strand(&drifted, &course, spent);
        }
    }
}

const Shape gust_shape = {draw_gust, RAMP_FOAM, 13, 64, BACKDROP_SKY, "000", .draws_sway = true};
