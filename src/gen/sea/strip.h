/* One frame of a strip of water, and what is added to it once it is shaded. Each amount runs from
 * 0, for none, to 1. */
#pragma once

#include "gen/sea/shader.h"
#include "gen/sea/waterline.h"
#include "paint/scatter.h"
#include "paint/shape.h"
#include "paint/wrap.h"

typedef struct {
    const Canvas *canvas;
    const Waterline *line;
    const int16_t *tops; /* the line's, in this frame */
    int depth;           /* rows from rest to the bottom */
    double phase;
    uint32_t seed;
    Arena *scratch;
} Strip;

/* Short horizontal strokes that grow and shrink in place. */
void draw_glints(const Strip *strip, double amount);

/* Specks that circle slowly within the rows from `top` down. */
void draw_motes(const Strip *strip, double amount, int top);

/* A wavering net of light. */
void draw_caustics(const Strip *strip, double amount);

/* White caps, with lace behind them and spray above. The frame was shaded from `mask`. */
void draw_foam(const Strip *strip, double amount, const Canvas *mask);

/* A path of glitter under a sun that is `breadth` pixels wide, at column `middle`. */
void draw_reflection(const Strip *strip, int middle, int breadth);

#define RAMP_CORAL RAMP_FLOWER

typedef struct Seabed Seabed;

/* `rows` is the room below the lowest trough, and `amount`, above 0 and up to 1, how high it rises.
 */
const Seabed *seabed_new(Arena *arena, uint32_t seed, int width, int rows, double amount);

void draw_seabed(const Strip *strip, const Seabed *seabed);
