/* Points of light: dust in a sunbeam, fireflies and embers. */
#include "gen/motion/shapes.h"

enum {
    GLINTS = 4 /* drawings of a mote, from dull to bright */
};

static const double DULLEST = 0.25;   /* of its light that a mote keeps as it turns away */
static const double WANDER = 1.5;     /* pixels to each side in a glow's figure of eight */
static const double EMBER_TAIL = 1.6; /* frames of flight that an ember's tail shows */

/* Specks, and wisps of lint that tumble and catch the light. Nothing is round with a bright middle,
 * which would be a star. */
static void draw_mote(const Brush *brush, const Moment *moment)
{
    /* By size. */
    static const Stamp looks[][GLINTS] = {
        {"c", "b", "a", "2"},
        {"c", "bc", "ab", "2a"},
        {"cc", "bb. ..c", "ab. ..b", "a2. ..b"},
        {"cc", "c... .bb. ...c", "b... .ab. ...c", "b... .2a. ...b"},
    };
    /* A quarter turn each. */
    static const int turns[] = {0, TRANSPOSE | MIRROR_X, MIRROR_X | MIRROR_Y, TRANSPOSE | MIRROR_Y};
    double light = moment->presence * lerp(DULLEST, 1, (1 + sin_turns(moment->swing)) / 2);
    int glint = min_int(floor_int(light * GLINTS), GLINTS - 1);
    int turn = random_int(moment->particle->stream, 0, 0, 0, 3) + floor_int(moment->swing * 2);
    brush_stamp(brush, moment->at, looks[moment->particle->size - 1][glint], 0,
                turns[wrap_int(turn, COUNT_OF(turns))]);
}

/* Two rings of veil around the pixel at `at`. Odd widths keep them centred as they grow. */
static void draw_halo(const Brush *brush, Point at, int size)
{
    Point middle = {floor(at.x) + 0.5, floor(at.y) + 0.5};
    brush_disc(brush, disc_at(middle, (size - 1) | 1), VEIL_FAINT);
    brush_disc(brush, disc_at(middle, size / 2 | 1), VEIL_THIN);
}

/* It lights up and dims once in a life, wandering in a figure of eight. */
static void draw_glow(const Brush *brush, const Moment *moment)
{
    static const Stamp cores[] = {"a", "1", ".a. a0a .a.", "a1a 101 a1a",
                                  ".a1a. a101a 10001 a101a .a1a."};
    double bright = sin_turns(moment->spent / 2);
    int size = moment_size(moment, bright * (2 - bright));
    Point at = {moment->at.x + sin_turns(2 * moment->swing) * WANDER, moment->at.y};
    draw_halo(brush, at, size);
    brush_stamp(brush, at, cores[min_int(size / 3, COUNT_OF(cores) - 1)], 0, 0);
}

/* It cools down its ramp and shrinks, with a tail that is as long as it is fast. */
static void draw_ember(const Brush *brush, const Moment *moment)
{
    static const Stamp tails[] = {"0123", "123a", "23ab", "3ab", "ab"};
    int cooled = floor_int(moment->spent * COUNT_OF(tails));
    int size = moment_size(moment, min_real(moment->presence, 1.15 - moment->spent));
    double speed = length_of(moment->step.x, moment->step.y);
    int tail = round_int(min_real(speed * (moment->age ? EMBER_TAIL : 0.8) - 2, 8 * size));
    Disc coal = disc_at(moment->at, size);
    if (size > 1) {
        brush_disc(brush, (Disc){coal.left - 2, coal.top - 2, size + 4}, VEIL_FAINT);
    }
    brush_trail(brush, moment->at, moment->step, max_int(1, tail), tails[cooled]);
    if (size == 3) { /* with its tail, so small a disc would be a cross */
        brush_stamp(brush, moment->at, "21. 101 .12", cooled, moment->step.x > 0 ? MIRROR_X : 0);
    } else if (size > 1) {
        brush_disc(brush, coal, cooled + 1);
        brush_disc(brush, disc_at(moment->at, size / 2), cooled);
    }
}

const Shape mote_shape = {draw_mote, RAMP_SAND, 4, 4, BACKDROP_DARK, .veils = "111"};
const Shape glow_shape = {draw_glow, RAMP_FIRE, 11, 32, BACKDROP_DARK, .veils = "122"};
const Shape ember_shape = {draw_ember, RAMP_FIRE, 3, 8, BACKDROP_DARK, .veils = "333"};
