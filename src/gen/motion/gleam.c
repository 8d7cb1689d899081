/* Points of light: dust in a sunbeam, fireflies and embers. */
#include "gen/motion/pen.h"

static const double DULLEST = 0.25;    /* of its light that a mote keeps as it turns away */
static const double WANDER = 1.5;      /* pixels to each side in a glow's figure of eight */
static const double EMBER_TAIL = 1.6;  /* frames of flight that an ember's tail shows */
static const double EMBER_LIFE = 1.15; /* in lives, after which it would have shrunk to nothing */

/* It tumbles, and catches the light. */
void draw_mote(const Pen *pen, const ParticleState *now)
{
    /* A quarter turn each. */
    static const int turns[] = {0, STAMP_TRANSPOSE | STAMP_MIRROR_X,
                                STAMP_MIRROR_X | STAMP_MIRROR_Y, STAMP_TRANSPOSE | STAMP_MIRROR_Y};
    double light = now->presence * lerp(DULLEST, 1, (1 + sin_turns(now->swing)) / 2);
    int turn = random_int(now->particle->stream, 0, 0, 0, 3) + floor_int(now->swing * 2);
    pen_stamp(pen, now->at, pen_pose(pen, now->particle->size - 1, light),
              turns[wrap_int(turn, COUNT_OF(turns))]);
}

/* It lights up and dims once in a life, wandering in a figure of eight. */
void draw_glow(const Pen *pen, const ParticleState *now)
{
    int size = particle_size(now, ease_out(sin_turns(now->spent / 2)));
    Point at = {now->at.x + sin_turns(2 * now->swing) * WANDER, now->at.y};
    /* Odd widths keep the two rings of its halo centred as they grow. */
    Point middle = {floor(at.x) + 0.5, floor(at.y) + 0.5};
    oval_draw(MARK(pen, 'c'), disc_box(middle, (size - 1) | 1));
    oval_draw(MARK(pen, 'b'), disc_box(middle, size / 2 | 1));
    pen_stamp(pen, at, pen_pose(pen, size / 3, now->spent), 0);
}

/* It cools down its ramp and shrinks, with a tail that is as long as it is fast. */
void draw_ember(const Pen *pen, const ParticleState *now)
{
    static const char *const tails[] = {"0123", "123a", "23ab", "3ab", "ab"};
    int cooled = floor_int(now->spent * COUNT_OF(tails));
    int size = particle_size(now, min_real(now->presence, EMBER_LIFE - now->spent));
    double speed = length_of(now->step.x, now->step.y);
    int tail = round_int(min_real(speed * EMBER_TAIL / (now->age ? 1 : 2) - 2, 8 * size));
    Rect coal = disc_box(now->at, size);
    if (size > 1) {
        oval_draw(MARK(pen, 'c'), rect_grown(coal, 2));
    }
    pen_trail(pen, now->at, now->step, max_int(1, tail), tails[cooled]);
    if (size == 3) { /* with its tail, so small a disc would be a cross */
        Stamp small = stamp_of("d=./=l=/.=d");
        stamp_draw(MARK(pen, '1' + cooled), &small, now->step.x > 0 ? STAMP_MIRROR_X : 0, coal.x,
                   coal.y);
    } else if (size > 1) {
        oval_draw(MARK(pen, '1' + cooled), coal);
        oval_draw(MARK(pen, '0' + cooled), disc_box(now->at, size / 2));
    }
}
