/* A shard that tumbles by fits. Its faces keep their light as it turns. */
#include "gen/motion/shapes.h"

enum {
    POSES = 4,
    POSE_FRAMES = 2,
    FACES = 4,
    DARK_EDGE = 5, /* the shade of the underside, which parts a chip from any ground */
};

static const double CRUMBLE_TIME = 0.25; /* of its life, at the end, in which it shrinks away */

/* By size. */
static const Stamp small[][POSES] = {
    {"3", "1", "3", "4"},
    {"1. 34", "11 4.", "13 .4", ".1 34"},
    {"01. 134 .5.", ".1 13 45", "011 .45", "0. 13 45"},
    {".0.. 011. 1133 455.", "..01 0113 .335 .5..", "001. 1133 .455", ".0. 011 133 45."},
    {".0... 011.. 1113. 11333 .555.", "...01 .0113 01133 .3335 ..55.", "0001. 11113 .3333 ..455",
     "..0. .011 0113 1133 455."},
    {".00... 0111.. 01113. 111333 .33335 ..55..", "....01 ..0113 001133 111333 .3335. ..55..",
     "0001.. 111113 .11333 .33335 ..455.", "..0.. .011. .0113 01133 11333 4555."},
};

/* A low pyramid seen from above: each pixel belongs to the face whose edge it is nearest. */
static void draw_large_chip(const Brush *brush, const Particle *particle, Disc room, double turn)
{
    Point normals[FACES];
    int shades[FACES];
    for (int i = 0; i < FACES; i++) {
        double facing = turn + (i + random_real(particle->stream, i, 1, -0.3, 0.3)) / FACES;
        double reach =
            room.size * (i % 2 ? 0.25 : 0.37) * random_real(particle->stream, i, 2, 0.85, 1.1);
        normals[i] = (Point){cos_turns(facing) / reach, sin_turns(facing) / reach};
        shades[i] = round_int(2 + 1.1 * cos_turns(facing) + 1.8 * sin_turns(facing));
    }
    int margin = room.size / 2;
    for (int x = -margin; x < room.size + margin; x++) {
        bool lowest = true;
        for (int y = room.size + margin - 1; y >= -margin; y--) {
            int face = 0;
            double outmost = 0;
            for (int i = 0; i < FACES; i++) {
                double out = (x + 0.5 - room.size / 2.0) * normals[i].x +
                             (y + 0.5 - room.size / 2.0) * normals[i].y;
                face = out > outmost ? i : face;
                outmost = max_real(outmost, out);
            }
            if (outmost <= 1) {
                brush_dot(brush, room.left + x, room.top + y, lowest ? DARK_EDGE : shades[face]);
                lowest = false;
            }
        }
    }
}

static void draw_chip(const Brush *brush, const Moment *moment)
{
    const Particle *particle = moment->particle;
    int size = moment_size(moment, 1 - smoothstep(1 - CRUMBLE_TIME, 1.05, moment->spent));
    int pose = min_int(moment->age, particle->rest) / POSE_FRAMES +
               random_int(particle->stream, 0, 0, 0, 7);
    /* Its underside, not its middle, meets the floor. */
    Point at = {moment->at.x, moment->at.y - size / 2.0};
    if (size <= COUNT_OF(small)) {
        brush_stamp(brush, at, small[size - 1][pose % POSES], 0, 0);
    } else {
        draw_large_chip(brush, particle, disc_at(at, size),
                        pose * (particle->heading.x < 0 ? -0.125 : 0.125));
    }
}

const Shape chip_shape = {draw_chip, RAMP_STONE, 6, 32, .backdrop = BACKDROP_GROUND};
