/* How each kind of particle looks at each age. */
#pragma once

#include "gen/motion/brush.h"
#include "gen/motion/emitter.h"
#include "sheet/plan.h"

/* One particle in one frame. */
typedef struct {
    const Particle *particle;
    int age;
    double spent; /* of its life, between 0 and 1 */
    Point at;
    Point step;      /* to where it will be a frame later */
    double swing;    /* how far through its sway it is, in turns */
    double presence; /* rises from 0 to 1 after birth, and sinks again before death */
    bool bursts, pops;
    int coat; /* which of the shape's coats is being drawn */
} Moment;

typedef struct {
    void (*draw)(const Brush *brush, const Moment *moment);
    Ramp ramp;
    int usual_size, largest_size;
    Backdrop backdrop;
    Stamp veils;     /* the shade that each veil is made of, from the thickest; NULL for none */
    int undercoats;  /* each goes on every particle before the next, so that they merge */
    bool draws_sway; /* so its particles fly without it */
} Shape;

extern const Shape bubble_shape, drop_shape, streak_shape; /* liquid.c */
extern const Shape flake_shape, leaf_shape, petal_shape;   /* flutter.c */
extern const Shape mote_shape, glow_shape, ember_shape;    /* gleam.c */
extern const Shape chip_shape, gust_shape, puff_shape;

/* A share of the particle's size, and at least a pixel. */
static inline int moment_size(const Moment *moment, double share)
{
    return max_int(1, round_int(moment->particle->size * share));
}
