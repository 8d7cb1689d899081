/* Crowns of leaves: clumps, each painted as bands of light whose edges are rows of leaves. */
#pragma once

#include "gen/props/prop.h"

enum {
    LEAF_WAYS = 8,
    LEAF_REACH_MAX = 5, /* pixels from its middle */
    SPRIGS = 2          /* on each clump of a large crown */
};

typedef struct {
    int8_t x, y;
} LeafPixel;

typedef struct {
    LeafPixel pixels[(2 * LEAF_REACH_MAX + 1) * (2 * LEAF_REACH_MAX + 1)];
    int count;
} Leaf;

typedef struct {
    Point at, radius;
    double light; /* from -1, deep in the crown's shade, to 1 */
} Clump;

typedef struct {
    Clump *clumps; /* from the back */
    int count;
    Clump heart;            /* the dark that shows between them */
    double leaf;            /* half a leaf's length, in pixels */
    double droop;           /* turns by which a leaf at a clump's side hangs */
    Leaf leaves[LEAF_WAYS]; /* clockwise from one that points right */
    Stream stream;
} Crown;

/* Clumps that fill `box`. `taper`, from 0 to 1, narrows the top. */
Crown *crown_grow(Arena *arena, Stream stream, Rect box, double taper);

void crown_paint(const Crown *crown, const Canvas *canvas);
