/* Crowns of leaves: clumps, each painted as bands of light whose edges are rows of leaves. */
#pragma once

#include "gen/props/prop.h"

enum {
    ROWS_MAX = 6,
    ROW_MAX = 24 /* clumps in a row */
};

typedef struct {
    Point at, radius;
    double light; /* from -1, deep in the crown's shade, to 1 */
} Clump;

typedef struct {
    Clump clumps[ROWS_MAX * ROW_MAX]; /* from the back */
    int count;
    Clump heart; /* the dark that shows between them */
    double leaf; /* half a leaf's length, in pixels */
    Stream stream;
} Crown;

/* Clumps that fill `box`. `taper`, from 0 to 1, narrows the top. */
Crown crown_grow(Stream stream, Rect box, double taper);

void crown_paint(const Crown *crown, const Canvas *canvas);
