/* A gust is the trail of its particle: a few strands side by side, which draw themselves along a
 * wave, wind up into curls and fade from their tails. */
#include "gen/motion/pen.h"

typedef struct {
    double from, to;    /* the part of the particle's flight that it follows */
    double aside;       /* from that flight, in sizes of the gust */
    double curl;        /* its width, likewise; below 0 it winds the other way */
    double delay, span; /* of the gust's life before it starts, and that it lasts */
    double bulk;        /* of the smallest gust that has this strand */
    double strength;
} GustStrand;

static const GustStrand strands[] = {{0, 1, 0, 1, 0, 1, 0, 1},
                                     {0.1, 0.84, 0.4, 0, 0.03, 0.62, 0, 0.55},
                                     {0.2, 0.84, -0.4, -0.66, 0.04, 0.88, 0.7, 0.8}};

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
static const double TAIL_SETS_OUT = 0.1, TAIL_STOPS = 1.05; /* in lives */
static const double SWELL_FROM = 0.38, SWELL_TO = 0.8;      /* of what shows, from the tail */
static const double FADE_TIME = 0.25;                       /* of its life, at each end */
static const double INVERTED_CHANCE = 0.3; /* that a gust's first curl winds downward */

/* From a pixel's middle. A curve that turns back just short of the next has a long run there, and
 * no nick. */
static const double ALMOST_A_STEP = 0.45;

/* A strand of one gust. It is laid out from the middle of a pixel, so that curls come out round. */
typedef struct {
    const Particle *particle;
    const GustStrand *strand;
    Point up;    /* one pixel aside, the way that the first curl winds */
    Point shift; /* from the flight */
    int line_steps, steps;
    int halves[CURL_HALVES]; /* the curl's widths, or 0 */
} GustCourse;

static Point moved(Point point, Point way, double distance)
{
    return point_add(point, point_scale(way, distance));
}

static Point line_point(const GustCourse *course, double along)
{
    const Particle *particle = course->particle;
    double age = lerp(course->strand->from, course->strand->to, along) * particle->life;
    int before = clamp_int(floor_int(age), 0, particle->life - 1);
    Point flown = point_lerp(particle->places[before], particle->places[before + 1], age - before);
    double crest = round_int(2 * particle->sway) + ALMOST_A_STEP;
    double turns = max_real(0, WAVE_END * particle->life - age) * particle->beat;
    return moved(point_add(flown, course->shift), course->up, crest * (1 - cos_turns(turns)) / 2);
}

static int half_steps(int width)
{
    return ceil_int(STEPS * width * TAU / 4);
}

static Point curl_point(const GustCourse *course, int step)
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

static GustCourse course_of(const Particle *particle, const GustStrand *strand)
{
    Point heading = particle->heading;
    double side =
        (heading.x < 0) == random_chance(particle->stream, 0, 0, INVERTED_CHANCE) ? 1 : -1;
    GustCourse course = {particle, strand, .up = {heading.y * side, -heading.x * side}};
    course.shift = moved(course.shift, course.up, round_int(strand->aside * particle->size));
    Point end = line_point(&course, 1);
    double length = point_distance(line_point(&course, 0), end) +
                    4 * particle->sway * particle->beat * particle->life;
    course.shift = point_add(course.shift, (Point){0.5 - fraction(end.x), 0.5 - fraction(end.y)});
    course.steps = course.line_steps = 1 + ceil_int(STEPS * length);
    double width = fabs(strand->curl) * particle->size;
    for (int i = 0; i < CURL_HALVES && round_int(width) >= NARROWEST_HALF; i++) {
        course.halves[i] = round_int(width);
        course.steps += half_steps(course.halves[i]);
        width *= CURL_TAPER;
    }
    return course;
}

static Point pixel_at(const GustCourse *course, int step)
{
    Point point = step > course->line_steps ? curl_point(course, step - course->line_steps)
                                            : line_point(course, (double)step / course->line_steps);
    return (Point){floor_int(point.x), floor_int(point.y)};
}

static void draw_strand(const Pen *pen, const GustCourse *course, double spent, Point drift)
{
    static const char marks[] = "bbbaaa00000"; /* by tenths of its strength */
    int first =
        floor_int(TAIL_REACH * smoothstep(TAIL_SETS_OUT, TAIL_STOPS, spent) * course->steps);
    /* A short gust keeps its curl whole, on a stub. */
    first = clamp_int(course->line_steps - STEPS * NARROWEST_HALF, 0, first);
    int last = ceil_int(ease_out(progress(0, HEAD_TIME, spent)) * course->steps);
    double strength = course->strand->strength * progress(0, FADE_TIME, min_real(spent, 1 - spent));
    bool swells = strength > SWELL_TO && last - first > STEPS * THICK_LENGTH;
    Point drawn = pixel_at(course, first);
    Point held = drawn;
    for (int step = first + 1; step <= last; step++) {
        Point pixel = pixel_at(course, step);
        /* A pixel is held until the next one shows that it is not a doubled corner. */
        if (fabs(pixel.x - drawn.x) > 1 || fabs(pixel.y - drawn.y) > 1) {
            double lead = (double)(step - first) / (last - first);
            int x = round_int(held.x + drift.x);
            int y = round_int(held.y + drift.y);
            brush_dot(MARK(pen, marks[(int)(10 * min_real(strength, 2 * lead))]), x, y);
            if (swells && lead > SWELL_FROM && lead < SWELL_TO && step < course->line_steps) {
                brush_dot(MARK(pen, '1'), x - round_int(course->up.x), y - round_int(course->up.y));
            }
            drawn = held;
        }
        held = pixel;
    }
}

void draw_gust(const Pen *pen, const ParticleState *now)
{
    const Particle *particle = now->particle;
    /* The whole of it drifts, so that it is not just uncovered where it lies. */
    Point drift = point_scale(particle->heading, particle->size * DRIFT * now->spent);
    for (const GustStrand *strand = strands; strand < strands + COUNT_OF(strands); strand++) {
        double spent = (now->spent - strand->delay) / strand->span;
        bool has_room = strand == strands || fabs(strand->aside) * particle->size >= NEAREST;
        if (spent > 0 && spent < 1 && has_room && particle->bulk >= strand->bulk) {
            GustCourse course = course_of(particle, strand);
            draw_strand(pen, &course, spent, drift);
        }
    }
}
