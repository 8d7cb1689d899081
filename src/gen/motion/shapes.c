#include "gen/motion/shapes.h"

enum {
    POP_FRAMES = 2,
    SPLASH_FRAMES = 3,
    CHIP_CORNERS = 5,
};

static int frames_left(const Moment *moment)
{
    return moment->particle->life - 1 - moment->age;
}

static int sized(const Moment *moment, double share)
{
    return max_int(1, round_int(moment->particle->size * share));
}

/* Lit from the upper left: a spot of `shade` - 1 there, and a rim of `shade` + 1 opposite. */
static void draw_ball(const Brush *brush, Point at, int size, int shade)
{
    int left = brush_start(at.x, size);
    int top = brush_start(at.y, size);
    int spot = size / 4;
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            if (disc_covers(size, x, y)) {
                bool lit = size > 1 && disc_covers(size / 5 + 1, x - spot - (size == 3), y - spot);
                bool rim = size > 1 && x + y >= size && !disc_covers(size, x + 1, y + 1);
                brush_dot(brush, left + x, top + y, shade - lit + rim);
            }
        }
    }
}

static void draw_ring(const Brush *brush, Point at, int size)
{
    int left = brush_start(at.x, size);
    int top = brush_start(at.y, size);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            bool inner = disc_covers(size, x - 1, y) && disc_covers(size, x + 1, y) &&
                         disc_covers(size, x, y - 1) && disc_covers(size, x, y + 1);
            int spot = (size + 2) / 5 + (size > 7 && size < 10);
            if (disc_covers(size, x, y) && !inner) {
                brush_dot(brush, left + x, top + y, x + y < size ? 1 : 2);
            } else if (inner && disc_covers(size / 7 + 1, x - spot, y - spot)) {
                brush_dot(brush, left + x, top + y, 0);
            }
        }
    }
}

/* Dashes that fly apart, and then dots. */
static void draw_pop(const Brush *brush, Point at, int size, int stage)
{
    int rays = size < 4 ? 4 : 8;
    int x = floor_int(at.x);
    int y = floor_int(at.y);
    for (int ray = 0; ray < rays; ray++) {
        double turn = (ray + (size < 4 ? 0.5 : 0)) / rays;
        int dash = !stage && size > 5 && ray % 2 == 0;
        for (int out = -dash; out <= 0; out++) {
            double reach = size / 2 + 0.6 + stage + out;
            brush_dot(brush, x + round_int(reach * cos_turns(turn)),
                      y + round_int(reach * sin_turns(turn)), 2 * stage);
        }
    }
}

static void draw_bubble(const Brush *brush, const Moment *moment)
{
    static const Stamp small[] = {
        "2",
        "01 12",
        ".0. 1.2 .2.",
        ".01. 0..2 1..2 .22.",
        ".111. 10..2 1...2 1...2 .222.",
        ".1111. 1....2 1.0..2 1....2 1....2 .2222.",
        "..111.. .1...2. 1.0...2 1.....2 1.....2 .2...2. ..222..",
    };
    const Particle *particle = moment->particle;
    if (moment->pops && particle->size > 2 && moment->age && frames_left(moment) < POP_FRAMES) {
        draw_pop(brush, particle->places[max_int(0, particle->life - POP_FRAMES)], particle->size,
                 POP_FRAMES - 1 - frames_left(moment));
        return;
    }
    bool swells = moment->pops && particle->size > 2;
    int size =
        sized(moment, swells ? lerp(0.25, 1, smoothstep(0, 0.4, moment->spent)) : moment->presence);
    if (size <= COUNT_OF(small)) {
        brush_stamp(brush, moment->at, small[size - 1], 0, 0);
    } else {
        draw_ring(brush, moment->at, size);
    }
}

/* A bead with a tail that thins toward where it has just been. */
static void draw_drop(const Brush *brush, const Moment *moment)
{
    int size = sized(moment, 1 - smoothstep(0.3, 1.1, moment->spent));
    double speed = length_of(moment->step.x, moment->step.y);
    int tail = moment->age ? round_int(min_real(speed * 0.6, 1.5 * size - 1)) : 0;
    for (int back = tail; back > 0; back--) {
        Point at = {moment->at.x - moment->step.x / speed * back,
                    moment->at.y - moment->step.y / speed * back};
        draw_ball(brush, at, max_int(1, size - back), 2);
    }
    draw_ball(brush, moment->at, size, 1);
}

/* A shard that tumbles by fits. Its faces keep their light as it turns. */
static void draw_chip(const Brush *brush, const Moment *moment)
{
    static const Stamp small[][4] = {
        {"2", "1", "2", "3"},
        {"12 23", "1. 23", "12 .3", ".1 23"},
        {"01. 123 .34", ".1. 123 234", ".01 123 33.", "012 .23 .4."},
    };
    const Particle *particle = moment->particle;
    int size = sized(moment, 1 - smoothstep(0.72, 1.05, moment->spent));
    int pose = min_int(moment->age, particle->rest) / 2 + random_int(particle->stream, 0, 0, 0, 7);
    Point at = {moment->at.x, moment->at.y + (particle->size - size) / 2.0};
    if (size <= COUNT_OF(small)) {
        brush_stamp(brush, at, small[size - 1][pose % 4], 0, 0);
        return;
    }
    Point normals[CHIP_CORNERS];
    double reaches[CHIP_CORNERS];
    for (int i = 0; i < CHIP_CORNERS; i++) {
        double turn = (i + random_real(particle->stream, i, 1, 0, 0.5)) / CHIP_CORNERS +
                      pose * (particle->heading.x < 0 ? -0.125 : 0.125);
        normals[i] = (Point){cos_turns(turn), sin_turns(turn)};
        reaches[i] = size * random_real(particle->stream, i, 2, 0.38, 0.52);
    }
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            double outmost = 0;
            double light = 0;
            for (int i = 0; i < CHIP_CORNERS; i++) {
                double out = ((x + 0.5 - size / 2.0) * normals[i].x +
                              (y + 0.5 - size / 2.0) * normals[i].y) /
                             reaches[i];
                light = out > outmost ? -0.5 * normals[i].x - 0.85 * normals[i].y : light;
                outmost = max_real(outmost, out);
            }
            if (outmost <= 1) {
                int shade = outmost < 0.35 ? 2
                            : light > 0.75 ? 0
                            : light > 0.1  ? 1
                            : light > -0.7 ? 3
                                           : 4;
                brush_dot(brush, brush_start(at.x, size) + x, brush_start(at.y, size) + y, shade);
            }
        }
    }
}

/* It swells, and is then eaten away from behind until a crescent is left. */
static void draw_puff(const Brush *brush, const Moment *moment)
{
    const Particle *particle = moment->particle;
    double spent = moment->spent;
    double swell = clamp_real(spent / 0.3, 0, 1);
    int size =
        sized(moment, lerp(0.35, 1, swell * (2 - swell)) - 0.7 * smoothstep(0.5, 1.1, spent));
    double eaten = clamp_real((spent - 0.45) / 0.5, 0, 1);
    double away = size * lerp(0.95, 0.38, eaten);
    Point bite = {-particle->heading.x * 0.7 + random_real(particle->stream, 0, 0, -0.3, 0.3),
                  0.8 - particle->heading.y * 0.5};
    double length = length_of(bite.x, bite.y);
    int bite_x = round_int(bite.x / length * away);
    int bite_y = round_int(bite.y / length * away);
    int shift = (size + 3) / 6;
    int cooled = spent > 0.68;
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            if (!disc_covers(size, x, y) ||
                (eaten > 0 && size > 3 && disc_covers(size, x - bite_x, y - bite_y))) {
                continue;
            }
            int shade = disc_covers(size, x + 2 * shift, y + 2 * shift + (size > 5)) ? 0
                        : disc_covers(size, x + shift / 2, y + shift)                ? 1
                                                                                     : 2;
            brush_dot(brush, brush_start(moment->at.x, size) + x,
                      brush_start(moment->at.y, size) + y, max_int(shade, cooled));
        }
    }
}

/* A speck that catches the light as it turns. */
static void draw_mote(const Brush *brush, const Moment *moment)
{
    static const Stamp looks[] = {"2",     "1",           "0",
                                  "01 12", ".1. 101 .1.", "..2.. ..1.. 21012 ..1.. ..2.."};
    double glint = 0.7 + 0.3 * sin_turns(moment->swing);
    int look = floor_int((moment->particle->size + 1.99) * moment->presence * glint);
    brush_stamp(brush, moment->at, looks[look], 0, 0);
}

static void draw_streak(const Brush *brush, const Moment *moment)
{
    static const Stamp splashes[SPLASH_FRAMES] = {
        "0...0 .0.0. .101. ..... .....",
        "..111.. 11...11 ..111..",
        "..22.22.. 2.......2 ..22.22..",
    };
    const Particle *particle = moment->particle;
    bool near = particle->bulk > 0.6;
    if (moment->pops && near && moment->age && frames_left(moment) < SPLASH_FRAMES) {
        brush_stamp(brush, particle->places[max_int(0, particle->life - SPLASH_FRAMES)],
                    splashes[SPLASH_FRAMES - 1 - frames_left(moment)], 0, 0);
        return;
    }
    double longer = max_real(fabs(moment->step.x), fabs(moment->step.y));
    Point along =
        longer > 0 ? (Point){moment->step.x / longer, moment->step.y / longer} : (Point){0, 1};
    /* Slopes of one in a whole number have runs of equal length. */
    double *shorter = fabs(along.x) < fabs(along.y) ? &along.x : &along.y;
    *shorter = fabs(*shorter) < 0.05 ? 0 : 1.0 / round_int(1 / *shorter);
    for (int back = 0; back < particle->size; back++) {
        int shade = (back * 3 >= particle->size) + (back * 3 >= particle->size * 2);
        brush_dot(brush, floor_int(moment->at.x) - (int)(along.x * (back + 0.01)),
                  floor_int(moment->at.y) - (int)(along.y * (back + 0.01)),
                  near ? shade : max_int(shade + 1, 1));
    }
}

static void draw_flake(const Brush *brush, const Moment *moment)
{
    static const Stamp looks[][2] = {
        {"1", "1"},
        {"00 01", "00 01"},
        {".0. 000 .1.", ".0. 000 .1."},
        {".00. 0000 0001 .11.", ".00. 0000 0001 .11."},
        {"..0.. .101. 00000 .101. ..0..", "1...1 .000. .000. .000. 1...1"},
        {"..0.. 0.0.0 .101. 0.0.0 ..0..", ".0.0. ..1.. 00000 ..1.. .0.0."},
        {"...0... .0.1.0. ..101.. 010.010 ..101.. .0.1.0. ...0...",
         "..0.0.. .1.0.1. 0.101.0 .00.00. 0.101.0 .1.0.1. ..0.0.."},
    };
    brush_stamp(brush, moment->at,
                looks[sized(moment, moment->presence) - 1][fraction(moment->swing * 2) < 0.5],
                moment->presence < 0.5, 0);
}

/* It rocks like a cradle: flat and low at the middle of a swing, tipped up at each end. */
static void draw_leaf(const Brush *brush, const Moment *moment)
{
    /* By size, from flat to upright. */
    static const Stamp looks[][3] = {
        {"2", "2", "2"},
        {"12", ".1 2.", "1 2"},
        {"112 .3.", ".11 23.", ".1 12 3."},
        {".112 223.", "..11 .122 33..", ".11 122 23."},
        {".111. 32221 ..33.", "..111 .1222 .223. 4....", "..1 .11 122 123 4.."},
        {"..111. 412221 ..333.", "...111 .11222 .2233. 4.33..", "...1 .112 1122 1223 .33. 4..."},
        {"..0111. .112211 4422233 ..3333.", "....011 ..01123 .112233 .12333. 4433...",
         "...01 .0112 01223 11233 1233. .43.. 4...."},
    };
    const Particle *particle = moment->particle;
    double tilt = sin_turns(moment->swing);
    int size = sized(moment, moment->presence);
    int pose = fabs(tilt) < 0.45 ? 0 : fabs(tilt) < 0.88 ? 1 : 2;
    Point at = {moment->at.x, moment->at.y - tilt * tilt * particle->size * 0.45};
    bool leftward = (tilt > 0) == (particle->heading.y > 0);
    brush_stamp(brush, at, looks[size - 1][pose],
                random_chance(particle->stream, 0, 0, 0.35) - (ramp_steps(brush->ramp) < 5),
                leftward ? MIRROR_X : 0);
}

/* It lights up and dims once in a life, wandering in a figure of eight. */
static void draw_glow(const Brush *brush, const Moment *moment)
{
    static const Stamp looks[] = {
        "3",
        "1",
        ".3. 303 .3.",
        ".2. 202 .2.",
        "..3.. .212. 31013 .212. ..3..",
        "..3.. .101. 30003 .101. ..3..",
        "...3... ...2... ..101.. 3200023 ..101.. ...2... ...3...",
    };
    double bright = sin_turns(moment->spent / 2);
    Point at = {moment->at.x + sin_turns(2 * moment->swing) * 1.5, moment->at.y};
    brush_stamp(brush, at, looks[sized(moment, bright) - 1], 0, 0);
}

/* It cools down its ramp and shrinks, with a dull tail. */
static void draw_ember(const Brush *brush, const Moment *moment)
{
    int cooled = floor_int(moment->spent * 4.5);
    int size = sized(moment, min_real(moment->presence, 1.15 - moment->spent));
    double speed = length_of(moment->step.x, moment->step.y);
    for (int back = round_int(min_real(speed, 2 * size)); back > 0; back--) {
        brush_dot(brush, floor_int(moment->at.x - moment->step.x / speed * back),
                  floor_int(moment->at.y - moment->step.y / speed * back), cooled + 2);
    }
    draw_ball(brush, moment->at, size, cooled + (size > 1));
}

const Shape shapes[SHAPE_SPRITE] = {
    [SHAPE_BUBBLE] = {draw_bubble, RAMP_FOAM, 7, 64},
    [SHAPE_GUST] = {draw_gust, RAMP_FOAM, 11, 64},
    [SHAPE_DROP] = {draw_drop, RAMP_FOAM, 5, 16},
    [SHAPE_CHIP] = {draw_chip, RAMP_STONE, 5, 32},
    [SHAPE_PUFF] = {draw_puff, RAMP_SMOKE, 13, 64},
    [SHAPE_MOTE] = {draw_mote, RAMP_SAND, 3, 4},
    [SHAPE_STREAK] = {draw_streak, RAMP_FOAM, 10, 64},
    [SHAPE_FLAKE] = {draw_flake, RAMP_SNOW, 5, 7},
    [SHAPE_LEAF] = {draw_leaf, RAMP_AUTUMN, 7, 7},
    [SHAPE_GLOW] = {draw_glow, RAMP_FIRE, 5, 7},
    [SHAPE_EMBER] = {draw_ember, RAMP_FIRE, 3, 8},
};
