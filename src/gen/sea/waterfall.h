/* A waterfall is one picture: a lip, a shaft and a foot, from the top. The shaft's pattern repeats
 * after its height and runs on into the other two, so any number of shafts fit between them. */
#pragma once

#include "gen/sea/pieces.h"
#include "gen/sea/shader.h"
#include "paint/shape.h"

/* A rope of falling water: columns of the shaft. */
typedef struct {
    int left, width;
} Rope;

/* Where a pixel of the lip lies in the flow. */
typedef struct {
    int16_t column; /* of the shaft's water; below 0 for air */
    int16_t row;    /* of the shaft's pattern, from the shaft's top and so below 0 */
    float fallen;   /* 0 at the brink and 1 at the shaft; below 0 upstream */
    float bulge;    /* from the front: 0 in a seam, and 1 in the middle of a rope */
} LipPlace;

typedef struct {
    enum {
        VIEW_FRONT,
        VIEW_SIDE
    } view;
    enum {
        LAYOUT_WHOLE,
        LAYOUT_PARTS,
        LAYOUT_TILES
    } layout;
    int width, height, margin, rope_width, tile_size, frames;
    double foam, spray, opacity, fps;

    Stream stream;        /* these are set by the plan */
    int breadth;          /* of the falling water */
    int lip, shaft, foot; /* their rows */
    int period;           /* rows of the pattern: the shaft's, or more if it need not tile */
    int brink, plunge;    /* the rows at which the water tips over, and lands */
    Wrap wrap;
    Rope *ropes;
    int rope_count;
    const LipPlace *places; /* row by row */
    Pieces pieces;
} Waterfall;

/* Sets the ropes and the places. */
void waterfall_shape(Waterfall *fall, Arena *arena);

/* The lip, and the shaft down to where it lands. */
void waterfall_draw_flow(const Waterfall *fall, double phase, const Canvas *canvas, Arena *scratch);

/* After the flow: a pool behind it, and foam and spray in front. */
void waterfall_draw_foot(const Waterfall *fall, double phase, const Canvas *canvas);
