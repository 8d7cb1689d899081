/* Bubbles, drops and rain. */
#include "gen/motion/shapes.h"

enum {
    POP_FRAMES = 3,
    SPLASH_FRAMES = 5,
    POP_RAYS = 8,
    POP_GROWTH = 20, /* pixels of a bubble that add as many rays again, and make them longer */
    LONG_STREAK = 10,
    SMALLEST_POP = 5, /* a smaller bubble just shrinks away */
};

static const double SWELL_TIME = 0.4; /* of its life in which a bubble grows to its size */
static const double DROP_TAIL = 2.6;  /* the longest, in widths of the drop */
static const double NEAR_BULK = 0.6;  /* smaller streaks are far off: dim, and with no splash */

/* Which of its last `frames` frames a particle that pops is in, or less than 0 before them. */
static int ending_stage(const Moment *moment, int frames)
{
    return moment->pops && moment->age ? moment->age - (moment->particle->life - frames) : -1;
}

static Point ending_place(const Moment *moment, int frames)
{
    return moment->particle->places[max_int(0, moment->particle->life - frames)];
}

/* A film that is bright toward the light, with a spot there and a gleam on the far side. */
static void draw_large_bubble(const Brush *brush, Disc disc)
{
    Disc inside = {disc.left + 1, disc.top + 1, disc.size - 2};
    int gleam = 1 + disc.size / 16;
    int spot = (disc.size + 2) / 5;
    brush_disc(brush, inside, VEIL_FAINT);
    brush_crescent(brush, inside, (Disc){inside.left - gleam, inside.top - gleam, inside.size},
                   VEIL_THIN);
    for (int y = disc.top; y < disc.top + disc.size; y++) {
        Rect row = disc_row(disc, y);
        Rect nearer_pole = disc_row(disc, 2 * (y - disc.top) < disc.size ? y - 1 : y + 1);
        int rim = nearer_pole.width ? max_int(1, nearer_pole.x - row.x) : row.width;
        for (int x = row.x; x < row.x + row.width; x++) {
            if (x < row.x + rim || x >= row.x + row.width - rim) {
                brush_dot(brush, x, y, x - disc.left + y - disc.top < disc.size ? 1 : 2);
            }
        }
    }
    brush_disc(brush, (Disc){disc.left + spot, disc.top + spot, spot}, 0);
}

/* Dashes that fly apart, and then dots that fade. */
static void draw_pop(const Brush *brush, Point at, int size, int stage)
{
    static const Stamp stages[POP_FRAMES] = {"01", "1", "b"};
    double reach = size / 2 + 0.6 + 0.8 * stage;
    int grown = 1 + size / POP_GROWTH;
    for (int ray = 0; ray < POP_RAYS * grown; ray++) {
        double turn = (double)ray / (POP_RAYS * grown);
        Point out = heading_of(turn);
        Point tip = {floor(at.x) + round_int(reach * out.x),
                     floor(at.y) + round_int(reach * out.y)};
        brush_trail(brush, tip, out, grown + (!stage && ray % 2 == 0), stages[stage]);
    }
}

static void draw_bubble(const Brush *brush, const Moment *moment)
{
    static const Stamp small[] = {
        "a",
        "1a ab",
        "c1c 1ca cac",
        ".11. 10ca 1cba .aa.",
        ".111. 10cc2 1ccc2 1ccb2 .222.",
        "..11.. .1cc2. 1c0cc2 1cccb2 .2cb2. ..22..",
        "..111.. .1ccc2. 1c0ccc2 1ccccb2 1ccccb2 .2cbb2. ..222..",
    };
    const Particle *particle = moment->particle;
    bool pops = moment->pops && particle->size >= SMALLEST_POP;
    int stage = pops ? ending_stage(moment, POP_FRAMES) : -1;
    int size = moment_size(moment, pops ? lerp(0.2, 1, smoothstep(0, SWELL_TIME, moment->spent))
                                        : moment->presence);
    if (stage >= 0) {
        draw_pop(brush, ending_place(moment, POP_FRAMES), particle->size, stage);
    } else if (size <= COUNT_OF(small)) {
        brush_stamp(brush, moment->at, small[size - 1], 0, 0);
    } else {
        draw_large_bubble(brush, disc_at(moment->at, size));
    }
}

/* A bead that speed draws out into a tear. */
static void draw_drop(const Brush *brush, const Moment *moment)
{
    int size = moment_size(moment, 1 - 0.8 * smoothstep(0.35, 1, moment->spent));
    double speed = length_of(moment->step.x, moment->step.y);
    int tail = round_int(min_real(speed * (moment->age ? 1.2 : 0.6), DROP_TAIL * size));
    Disc bead = disc_at(moment->at, size);
    brush_trail(brush, moment->at, moment->step, tail, "122a");
    for (int back = tail - 1; back > 0; back--) {
        int width = round_int(size * (1 - (double)back / tail));
        Point at = {moment->at.x - moment->step.x / speed * back,
                    moment->at.y - moment->step.y / speed * back};
        brush_disc(brush, disc_at(at, width > 1 ? width : 0), 2);
    }
    brush_disc(brush, bead, size > 1 ? 2 : 1);
    brush_disc(brush, (Disc){bead.left, bead.top, size - 1}, size > 2 ? 1 : 0);
    brush_disc(brush, (Disc){bead.left + (size + 1) / 4, bead.top + (size + 1) / 4, size / 3}, 0);
}

static void draw_streak(const Brush *brush, const Moment *moment)
{
    /* A spurt, its beads, and a ripple that spreads and breaks; for short streaks and for long. */
    static const Stamp splashes[][SPLASH_FRAMES] = {
        {"a1a", "a...a ..b.. .....", ".bbb. b...b .bbb.", ".cc.cc. c.....c .cc.cc.", "c.....c"},
        {
            "..a.. a.1.a .101. ..... .....",
            "...1... a...... ......a ....... ..a1a.. ....... ....... ....... .......",
            "..b...... ......... ..bbbbb.. .a.....a. ..aaaaa.. ......... .........",
            "...bbbbb... .bb.....bb. b.........b .bb.....bb. ...bbbbb...",
            "...cc...cc... .c.........c. c...........c .c.........c. ...cc...cc...",
        },
    };
    int size = moment->particle->size;
    bool near = moment->particle->bulk > NEAR_BULK;
    int stage = near ? ending_stage(moment, SPLASH_FRAMES) : -1;
    if (stage >= 0) {
        brush_stamp(brush, ending_place(moment, SPLASH_FRAMES),
                    splashes[size >= LONG_STREAK][stage], 0,
                    random_chance(moment->particle->stream, 0, 0, 0.5) ? MIRROR_X : 0);
    } else {
        brush_trail(brush, moment->at, moment->step, size, near ? "1aabbc" : "bbc");
    }
}

const Shape bubble_shape = {draw_bubble, RAMP_FOAM, 9, 64, BACKDROP_SEA, .veils = "122"};
const Shape drop_shape = {draw_drop, RAMP_FOAM, 4, 16, BACKDROP_DARK, .veils = "222"};
const Shape streak_shape = {draw_streak, RAMP_FOAM, 18, 64, BACKDROP_DARK, .veils = "111"};
