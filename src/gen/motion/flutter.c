/* What turns in the air: snow, leaves, petals and chips. */
#include "gen/motion/pen.h"
#include "paint/light.h"

enum {
    FACINGS = 16,   /* that a blade's three stamps give when they are turned */
    CHIP_POSES = 4, /* in half a turn */
    POSE_FRAMES = 2,
    FACES = 4,
};

static const double ROCK = 0.15;         /* turns by which a blade tips to each side in a swing */
static const double SPIN_CHANCE = 0.3;   /* that it turns right over instead */
static const double LIFT = 0.4;          /* of its size by which it rises at the ends of a swing */
static const double CRUMBLE_TIME = 0.25; /* of its life, at the end, in which it shrinks away */
static const double SKEW = 0.25;         /* of the way to the next, that a corner strays */
static const double REACHES[] = {0.56, 0.36}; /* of its size, to the far and the near corners */

/* It rocks like a cradle, low at the middle of a swing and tipped up at each end, or spins. */
void draw_blade(const Pen *pen, const ParticleState *now)
{
    /* For each eighth of a turn, anticlockwise from the right. */
    static const int turns[] = {0,
                                STAMP_TRANSPOSE | STAMP_MIRROR_X | STAMP_MIRROR_Y,
                                STAMP_TRANSPOSE | STAMP_MIRROR_Y,
                                STAMP_MIRROR_X,
                                STAMP_MIRROR_X | STAMP_MIRROR_Y,
                                STAMP_TRANSPOSE,
                                STAMP_TRANSPOSE | STAMP_MIRROR_X,
                                STAMP_MIRROR_Y};
    static const double slants[] = {0, 0.5, 1, 0.5};
    const Particle *particle = now->particle;
    int darker = pen->shape->darker
                     .items[random_int(particle->stream, 0, 0, 0, pen->shape->darker.count - 1)];
    double tilt = sin_turns(now->swing);
    double turn = random_chance(particle->stream, 0, 1, SPIN_CHANCE)
                      ? now->swing
                      : random_int(particle->stream, 0, 2, 0, 1) / 2.0 +
                            (particle->heading.y > 0 ? -ROCK : ROCK) * tilt;
    int facing = wrap_int(round_int(turn * FACINGS), FACINGS);
    Point at = {now->at.x, now->at.y - tilt * tilt * particle->size * LIFT};
    Stamp blade =
        stamp_of(pen_pose(pen, particle_size(now, now->presence) - 1, slants[facing % 4]));
    int laid = turns[facing / 2];
    Rect box = stamp_box(&blade, laid, at);
    /* However it is turned, it is lighter along its top and darker underneath. */
    for (int x = 0; x < box.width; x++) {
        for (int y = 0, above = '.', mark = (uint8_t)stamp_mark(&blade, laid, x, 0); y < box.height;
             y++) {
            int below = (uint8_t)stamp_mark(&blade, laid, x, y + 1);
            if (mark != '.') {
                int shade = clamp_int(mark + darker + (below == '.') - (above == '.'), '0', '9');
                brush_dot(MARK(pen, shade), box.x + x, box.y + y);
            }
            above = mark;
            mark = below;
        }
    }
}

/* It rocks from pose to pose, and a speck fades in and out. */
void draw_flake(const Pen *pen, const ParticleState *now)
{
    int size = particle_size(now, now->presence);
    const char *look = pen_pose(pen, size - 1, 1 - fraction(now->swing * 2));
    pen_stamp(pen, now->at, size == 1 && now->presence < 1 ? "b" : look, 0);
}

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

/* A shard that tumbles by fits. Its faces keep their light as it turns. */
void draw_chip(const Pen *pen, const ParticleState *now)
{
    const Particle *particle = now->particle;
    int size = particle_size(now, 1 - smoothstep(1 - CRUMBLE_TIME, 1.05, now->spent));
    int pose =
        min_int(now->age, particle->rest) / POSE_FRAMES + random_int(particle->stream, 0, 0, 0, 7);
    /* Its underside, not its middle, meets the floor. */
    Point at = {now->at.x, now->at.y - size / 2.0};
    if (size <= pen->shape->stamps.count) {
        pen_stamp(pen, at, pen_pose(pen, size - 1, fraction((double)pose / CHIP_POSES)), 0);
    } else {
        draw_large_chip(pen, particle->stream, (Point){floor(at.x), floor(at.y)}, size,
                        pose / (particle->heading.x < 0 ? -8.0 : 8.0));
    }
}
