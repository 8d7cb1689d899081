/* A gust is the trail of its particle: a thin line that draws itself, curls once and fades from
 * its tail. Distances along it run from 0 to 1. */
#include "gen/motion/shapes.h"

static const double CURL_SPAN = 0.4;     /* of the line that the curl takes up */
static const double CURL_STALL = 0.5;    /* of its forward speed that the line loses in the curl */
static const double HEAD_TIME = 0.7;     /* of its life in which the head runs the whole line */
static const double TAIL_DELAY = 0.4;    /* of its life before the tail follows */
static const double CURLING_BULK = 0.55; /* smaller gusts are plain wisps */

typedef struct {
    int x, y;
} Pixel;

static Point gust_point(const Particle *particle, double along)
{
    double start = random_real(particle->stream, 0, 0, 0.34, 0.48);
    double turn = particle->bulk < CURLING_BULK ? 0 : clamp_real((along - start) / CURL_SPAN, 0, 1);
    /* The turn gathers and loses pace gently, so the line runs into the curl with no corner. */
    double eased = smoothstep(0, 1, turn);
    double age = (along - CURL_STALL * CURL_SPAN * eased) * particle->life;
    int before = clamp_int(floor_int(age), 0, particle->life - 1);
    Point from = particle->places[before];
    Point to = particle->places[before + 1];
    double forward = sin_turns(eased) * particle->size / 2;
    double up = (1 - cos_turns(eased)) * particle->size / 2;
    Point heading = particle->heading;
    up = heading.x < 0 ? -up : up;
    return (Point){lerp(from.x, to.x, age - before) + heading.x * forward + heading.y * up,
                   lerp(from.y, to.y, age - before) + heading.y * forward - heading.x * up};
}

static bool are_neighbours(Pixel a, Pixel b)
{
    return max_int(a.x - b.x, b.x - a.x) <= 1 && max_int(a.y - b.y, b.y - a.y) <= 1;
}

static double ease(double share)
{
    share = clamp_real(share, 0, 1);
    return lerp(share, smoothstep(0, 1, share), 0.5);
}

void draw_gust(const Brush *brush, const Moment *moment)
{
    const Particle *particle = moment->particle;
    double head = ease(moment->spent / HEAD_TIME);
    double tail = ease((moment->spent - TAIL_DELAY) / (1 - TAIL_DELAY));
    Point start = particle->places[0];
    Point end = particle->places[particle->life];
    int steps = 2 * ceil_int(length_of(end.x - start.x, end.y - start.y)) + 20 * particle->size;
    int first = floor_int(tail * steps);
    int last = ceil_int(head * steps);
    Pixel drawn = {0};
    Pixel held = {0};
    for (int step = first; step <= last; step++) {
        Point point = gust_point(particle, (double)step / steps);
        Pixel pixel = {floor_int(point.x), floor_int(point.y)};
        /* A pixel is held until the next one shows that it is not a doubled corner. */
        if (step > first && !are_neighbours(pixel, drawn)) {
            double lead = (double)(step - first) / (last - first) * moment->presence;
            brush_dot(brush, held.x, held.y, lead > 0.55 ? 0 : lead > 0.25 ? 1 : 2);
            drawn = held;
        } else if (step == first) {
            brush_dot(brush, pixel.x, pixel.y, 2);
            drawn = pixel;
        }
        held = pixel;
    }
}
