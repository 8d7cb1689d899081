/* Bubbles, drops, rain and smoke. */
#include "gen/motion/pen.h"

enum {
    POP_FRAMES = 3,
    SPLASH_FRAMES = 5,
    POP_RAYS = 8,
    POP_GROWTH = 20, /* pixels of a bubble that add as many rays again, and make them longer */
    LONG_STREAK = 10,
    SMALLEST_POP = 5, /* a smaller bubble just shrinks away */
};

static const double BORN_SIZE = 0.2, SWELL_TIME = 0.4; /* shares of a bubble's size and life */
static const double POP_GAP = 0.6, POP_SPEED = 0.8;    /* pixels, and pixels a frame */
static const double DRY_TIME = 0.35, DRIED_SIZE = 0.2; /* shares of a drop's life and size */
static const double TAIL_FRAMES = 1.2, TAIL_MAX = 2.6; /* of a drop's flight, and of its widths */
static const double NEAR_BULK = 0.6; /* smaller streaks are far off: dim, and with no splash */

/* Which of its last `frames` frames a particle that pops is in, or less than 0 before them. It
 * stays at `at` for those. */
static int ending_stage(const Pen *pen, const ParticleState *now, int frames, Point *at)
{
    *at = now->particle->places[max_int(0, now->particle->life - frames)];
    return pen->pops && now->age ? now->age - (now->particle->life - frames) : -1;
}

/* A film that is bright toward the light, with a spot there and a gleam on the far side. */
static void draw_large_bubble(const Pen *pen, Rect disc)
{
    Rect inside = rect_grown(disc, -1);
    int gleam = 1 + disc.width / 16;
    int spot = (disc.width + 2) / 5;
    oval_draw(MARK(pen, 'c'), disc);
    oval_draw_crescent(MARK(pen, 'b'), inside, rect_moved(inside, -gleam, -gleam));
    oval_draw_ring(MARK(pen, '2'), disc, (Dashes){.share = 1});
    oval_draw_ring(MARK(pen, '1'), disc, (Dashes){1, 3 / 8.0, 0.5});
    oval_draw(MARK(pen, '0'), (Rect){disc.x + spot, disc.y + spot, spot, spot});
}

/* Dashes that fly apart, and then dots that fade. */
static void draw_pop(const Pen *pen, Point at, int size, int stage)
{
    static const char *const stages[POP_FRAMES] = {"01", "1", "b"};
    double reach = floor(size / 2.0) + POP_GAP + POP_SPEED * stage;
    int grown = 1 + size / POP_GROWTH;
    for (int ray = 0; ray < POP_RAYS * grown; ray++) {
        Point out = heading_of((double)ray / (POP_RAYS * grown));
        Point tip = {floor(at.x) + round_int(reach * out.x),
                     floor(at.y) + round_int(reach * out.y)};
        pen_trail(pen, tip, out, grown + (!stage && ray % 2 == 0), stages[stage]);
    }
}

void draw_bubble(const Pen *pen, const ParticleState *now)
{
    const Particle *particle = now->particle;
    bool pops = pen->pops && particle->size >= SMALLEST_POP;
    Point end;
    int stage = ending_stage(pen, now, POP_FRAMES, &end);
    int size = particle_size(now, pops ? lerp(BORN_SIZE, 1, smoothstep(0, SWELL_TIME, now->spent))
                                       : now->presence);
    if (pops && stage >= 0) {
        draw_pop(pen, end, particle->size, stage);
    } else if (size <= pen->shape->stamps.count) {
        pen_stamp(pen, now->at, pen_pose(pen, size - 1, fraction(now->swing)), 0);
    } else {
        draw_large_bubble(pen, disc_box(now->at, size));
    }
}

/* A bead that speed draws out into a tear. */
void draw_drop(const Pen *pen, const ParticleState *now)
{
    int size = particle_size(now, lerp(1, DRIED_SIZE, smoothstep(DRY_TIME, 1, now->spent)));
    double speed = length_of(now->step.x, now->step.y);
    int tail = round_int(min_real(speed * TAIL_FRAMES / (now->age ? 1 : 2), TAIL_MAX * size));
    pen_trail(pen, now->at, now->step, tail, "122a");
    for (int back = tail - 1; back > 0; back--) {
        int width = round_int(size * (1 - (double)back / tail));
        Point at = point_sub(now->at, point_scale(now->step, back / speed));
        oval_draw(MARK(pen, '2'), disc_box(at, width > 1 ? width : 0));
    }
    if (size == 3) { /* so small a disc would be a block */
        pen_stamp(pen, now->at, ".1./102/.2.", 0);
        return;
    }
    Rect bead = disc_box(now->at, size);
    int inset = (size + 1) / 4;
    oval_draw(MARK(pen, size > 1 ? '2' : '1'), bead);
    oval_draw(MARK(pen, size > 2 ? '1' : '0'), (Rect){bead.x, bead.y, size - 1, size - 1});
    oval_draw(MARK(pen, '0'), (Rect){bead.x + inset, bead.y + inset, size / 3, size / 3});
}

void draw_streak(const Pen *pen, const ParticleState *now)
{
    int size = now->particle->size;
    bool near = now->particle->bulk > NEAR_BULK;
    Point end;
    int stage = ending_stage(pen, now, SPLASH_FRAMES, &end);
    if (near && stage >= 0) {
        pen_stamp(pen, end, pen_pose(pen, size >= LONG_STREAK, (stage + 0.5) / SPLASH_FRAMES),
                  random_chance(now->particle->stream, 0, 0, 0.5) ? STAMP_MIRROR_X : 0);
    } else {
        pen_trail(pen, now->at, now->step, size, near ? "1aabbc" : "bbc");
    }
}

void draw_puff(const Pen *pen, const ParticleState *now)
{
    const Ink *inks = pen->legend;
    Puff puff = {now->particle->stream,
                 now->at,
                 now->particle->heading,
                 now->particle->size,
                 now->spent,
                 pen->bursts,
                 .inks = {inks['2'], inks['1'], inks['0']},
                 inks['a'],
                 inks['b']};
    puff_draw(MARK(pen, pen->coat == COAT_SHADE ? 'a' : '0'), &puff, pen->coat);
}
