/* The shapes of particles, and what they draw with. In their stamps a digit counts steps down from
 * the lightest of the ramp, and a to c are ever fainter translucent tones, which never cover
 * anything stronger. */
#pragma once

#include "paint/emitter.h"
#include "paint/puff.h"
#include "paint/shape.h"
#include "paint/stamp.h"
#include "sheet/plan.h"

typedef struct {
    Brush brush;
    Ink legend[STAMP_MARKS];
    Ink ranks[INK_COUNT];
    bool bursts, pops;
    Coat coat; /* for a shape that has them */
} Pen;

typedef struct {
    void (*draw)(const Pen *pen, const ParticleState *now);
    Ramp ramp;
    int usual_size, largest_size;
    Backdrop backdrop;
    const char *translucent; /* the digits that a to c are made of; NULL for none */
    bool has_coats;
    bool draws_sway; /* so its particles fly without it */
} ParticleShape;

extern const ParticleShape bubble_shape, drop_shape, streak_shape, puff_shape; /* liquid.c */
extern const ParticleShape flake_shape, leaf_shape, petal_shape;               /* flutter.c */
extern const ParticleShape mote_shape, glow_shape, ember_shape;                /* gleam.c */
extern const ParticleShape chip_shape, gust_shape;

/* A share of the particle's size, and at least a pixel. */
static inline int particle_size(const ParticleState *now, double share)
{
    return max_int(1, round_int(now->particle->size * share));
}

/* Sets the legend and the ranks. With `hard`, the translucent tones are solid steps. */
void pen_mix(Pen *pen, const ParticleShape *shape, Ramp ramp, bool hard, Palette *palette);

Brush pen_brush(const Pen *pen, int mark);

/* The brush of a mark, as the painter's shapes take it. */
#define MARK(pen, mark) ((Brush[]){pen_brush((pen), (mark))})

/* Centred on `at`. */
void pen_stamp(const Pen *pen, Point at, const char *marks, int turn);

/* A straight line of `length` pixels that trails `head` as it moves by `step`. The marks are spread
 * along it from the head. */
void pen_trail(const Pen *pen, Point head, Point step, int length, const char *marks);
