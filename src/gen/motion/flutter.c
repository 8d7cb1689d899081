/* What falls slowly enough to turn in the air: snow, leaves and petals. */
#include "gen/motion/pen.h"

enum {
    SLANTS = 3,  /* drawings of a blade: pointing right, a little up, and up at 45 degrees */
    FACINGS = 16 /* that those give when they are turned */
};

static const double ROCK = 0.15;       /* turns by which a blade tips to each side in a swing */
static const double SPIN_CHANCE = 0.3; /* that it turns right over instead */
static const double LIFT = 0.4;        /* of its size by which it rises at the ends of a swing */

typedef const char *Blade[SLANTS];

/* By size, with the stalk at the left. */
static const Blade leaves[] = {
    {"1", "1", "1"},
    {"21", "21", ".1/2."},
    {"11./211", ".11/21.", ".11/21."},
    {".11./2111", ".111/211.", ".11/111/21."},
    {".111./21111/.11..", "..111/.1111/211..", "..11/.111/.11./3..."},
    {"..111./322111/..11..", "..1111/.11111/.211../3.....", "..111/.1111/.121./.21../3...."},
    {"..111../.111111/322211./..111..", "...1111/..11111/.12211./32111..",
     "...111/..1111/.11211/.1211./.211../3....."},
    {"...111../..111111/3322211./..1111..", "...11111/..111211/..12211./.32111../3.......",
     "...1111/..11111/.111211/.11211./..211../.3...../3......"},
    {"...1111../..1111111/33222211./..11111../...111...",
     "....1111./...111111/..111221./..122111./.321111../3........",
     ".....111/...11111/..111211/..11211./..12111./..2111../.3....../3......."},
};

static const Blade petals[] = {
    {"1", "1", "1"},
    {"10", "10", ".0/1."},
    {".11/11.", ".11/11.", ".1/11/1."},
    {".111/211.", ".111/211.", ".11/111/21."},
    {"..11./21111/.111.", "..11./.1111/2111.", "..1./.111/1111/21.."},
    {"..111./.11111/21111./..1111", "...11./.11111/211111/.111..", "..11./.1111/.1111/2111./22..."},
};

/* It rocks like a cradle, low at the middle of a swing and tipped up at each end, or spins. */
static void draw_blade(const Pen *pen, const ParticleState *now, const Blade *blades, int darker)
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
    static const int slants[] = {0, 1, 2, 1};
    const Particle *particle = now->particle;
    double tilt = sin_turns(now->swing);
    double turn = random_chance(particle->stream, 0, 1, SPIN_CHANCE)
                      ? now->swing
                      : random_int(particle->stream, 0, 2, 0, 1) / 2.0 +
                            (particle->heading.y > 0 ? -ROCK : ROCK) * tilt;
    int facing = wrap_int(round_int(turn * FACINGS), FACINGS);
    Point at = {now->at.x, now->at.y - tilt * tilt * particle->size * LIFT};
    Stamp blade = stamp_of(blades[particle_size(now, now->presence) - 1][slants[facing % 4]]);
    int laid = turns[facing / 2];
    Rect box = stamp_box(&blade, laid, at);
    /* However it is turned, it is lighter along its top and darker underneath. */
    for (int x = 0; x < box.width; x++) {
        for (int y = 0, above = '.', mark = (uint8_t)stamp_mark(&blade, laid, x, 0); y < box.height;
             y++) {
            int below = (uint8_t)stamp_mark(&blade, laid, x, y + 1);
            if (mark != '.') {
                int shade = max_int('0', mark + darker + (below == '.') - (above == '.'));
                brush_dot(MARK(pen, shade), box.x + x, box.y + y);
            }
            above = mark;
            mark = below;
        }
    }
}

static void draw_leaf(const Pen *pen, const ParticleState *now)
{
    draw_blade(pen, now, leaves, random_int(now->particle->stream, 0, 0, 0, 4) / 2);
}

static void draw_petal(const Pen *pen, const ParticleState *now)
{
    draw_blade(pen, now, petals, -random_chance(now->particle->stream, 0, 0, 0.5));
}

/* Far flakes are dim specks, near ones lopsided tufts that rock, and only the largest show their
 * crystal. A round one would be a star. */
static void draw_flake(const Pen *pen, const ParticleState *now)
{
    static const char *const looks[][2] = {
        {"a", "a"},
        {"a1/1a", "11/aa"},
        {".00/001/a1.", "00./001/.a1"},
        {".a00/0001/a12.", ".00./0001/.a12"},
        {"..00a/a0000/00011/.12..", ".00../0000a/a0011/..12."},
        {"..0../1b0b1/.000./1b0b1/..0..", ".1.1./.b0b./00000/.b0b./.1.1."},
        {"...0.../.1.1.1./..a0a../0100010/..a0a../.1.1.1./...0...",
         "..0.0../1..1..1/.1a0a1./..000../.1a0a1./1..1..1/..0.0.."},
    };
    int size = particle_size(now, now->presence);
    const char *look = looks[size - 1][fraction(now->swing * 2) < 0.5];
    pen_stamp(pen, now->at, size == 1 && now->presence < 1 ? "b" : look, 0);
}

const ParticleShape flake_shape = {draw_flake, RAMP_SNOW, 4, 7, BACKDROP_SKY, .translucent = "122"};
const ParticleShape leaf_shape = {draw_leaf, RAMP_AUTUMN, 9, COUNT_OF(leaves),
                                  .backdrop = BACKDROP_SKY};
const ParticleShape petal_shape = {draw_petal, RAMP_FLOWER, 5, COUNT_OF(petals),
                                   .backdrop = BACKDROP_SKY};
