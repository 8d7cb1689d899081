/* How each kind of particle looks at each age. */
#pragma once

#include "gen/motion/brush.h"
#include "gen/motion/emitter.h"

typedef enum {
    SHAPE_BUBBLE,
    SHAPE_GUST,
    SHAPE_DROP,
    SHAPE_CHIP,
    SHAPE_PUFF,
    SHAPE_MOTE,
    SHAPE_STREAK,
    SHAPE_FLAKE,
    SHAPE_LEAF,
    SHAPE_GLOW,
    SHAPE_EMBER,
    SHAPE_SPRITE, /* drawn from a source, so it has no entry in `shapes` */
} ShapeKind;

/* One particle in one frame. */
typedef struct {
    const Particle *particle;
    int age;
    double spent; /* of its life, between 0 and 1 */
    Point at;
    Point step;      /* to where it will be a frame later */
    double swing;    /* how far through its sway it is, in turns */
    double presence; /* rises from 0 to 1 after birth, and sinks again before death */
    bool pops;
} Moment;

typedef struct {
    void (*draw)(const Brush *brush, const Moment *moment);
    Ramp ramp;
    int usual_size, largest_size;
} Shape;

extern const Shape shapes[SHAPE_SPRITE];

void draw_gust(const Brush *brush, const Moment *moment);
