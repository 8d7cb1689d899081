/* An emitter's particles together with their look: all that it takes to draw a frame of them. */
#pragma once

#include "gen/motion/shapes.h"

typedef struct {
    Emitter emitter;
    const Particle *particles;
    Brush brush;        /* with no canvas yet */
    const Shape *shape; /* NULL for sprites */
    bool pops, outlined;
    Animation clip; /* these three are for sprites */
    const Frame *frames;
    const Canvas *pictures;
} Swarm;

/* Around the emitter's origin and all that any frame draws, measured from that origin. */
Rect swarm_bounds(const Swarm *swarm);

DrawFunction swarm_draw;
