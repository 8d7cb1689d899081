/* A shard that tumbles by fits. Its faces keep their light as it turns. */
#include "gen/motion/pen.h"
#include "paint/light.h"

enum {
    POSES = 4,
    POSE_FRAMES = 2,
    FACES = 4,
};

static const double CRUMBLE_TIME = 0.25; /* of its life, at the end, in which it shrinks away */
static const double SKEW = 0.25;         /* of the way to the next, that a corner strays */
static const double REACHES[] = {0.56, 0.36}; /* of its size, to the far and the near corners */

/* By size. */
static const char *const small[][POSES] = {
    {"3", "1", "3", "4"},
    {"1./34", "11/4.", "13/.4", ".1/34"},
    {"01./134/.5.", ".1/13/45", "011/.45", "0./13/45"},
    {".0../011./1133/455.", "..01/0113/.335/.5..", "001./1133/.455", ".0./011/133/45."},
    {".0.../011../1113./11333/.555.", "...01/.0113/01133/.3335/..55.", "0001./11113/.3333/..455",
     "..0./.011/0113/1133/455."},
    {".00.../0111../01113./111333/.33335/..55..", "....01/..0113/001133/111333/.3335./..55..",
     "0001../111113/.11333/.33335/..455.", "..0../.011./.0113/01133/11333/4555."},
};

/* A low pyramid seen from above, over a dark underside that parts it from any ground. */
static void draw_large_chip(const Pen *pen, Stream stream, Point at, int size, double turn)
{
    Point corners[FACES];
    for (int i = 0; i < FACES; i++) {
        double angle = turn + (i + random_real(stream, i, 1, -SKEW, SKEW)) / FACES;
        corners[i] = point_toward(at, angle, size * REACHES[i % 2]);
    }
    Brush underside = pen_brush(pen, '5');
    underside.y++;
    polygon_draw(&underside, corners, FACES);
    for (int i = 0; i < FACES; i++) {
        double lit = point_dot(heading_of(turn + (i + 0.5) / FACES), LIGHT_TOWARD);
        const Point face[] = {at, corners[i], corners[(i + 1) % FACES]};
        polygon_draw(MARK(pen, '2' - round_int(2 * lit)), face, COUNT_OF(face));
    }
}

static void draw_chip(const Pen *pen, const ParticleState *now)
{
    const Particle *particle = now->particle;
    int size = particle_size(now, 1 - smoothstep(1 - CRUMBLE_TIME, 1.05, now->spent));
    int pose =
        min_int(now->age, particle->rest) / POSE_FRAMES + random_int(particle->stream, 0, 0, 0, 7);
    /* Its underside, not its middle, meets the floor. */
    Point at = {now->at.x, now->at.y - size / 2.0};
    if (size <= COUNT_OF(small)) {
        pen_stamp(pen, at, small[size - 1][pose % POSES], 0);
    } else {
        draw_large_chip(pen, particle->stream, (Point){floor(at.x), floor(at.y)}, size,
                        pose / (particle->heading.x < 0 ? -8.0 : 8.0));
    }
}

const ParticleShape chip_shape = {draw_chip, RAMP_STONE, 6, 32, .backdrop = BACKDROP_GROUND};
