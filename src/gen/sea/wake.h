/* Foam that laps around what stands in water, and ripples that spread from it. */
#pragma once

#include "gen/sea/murk.h"

typedef struct {
    Stream stream;
    int level;    /* rows from the bottom of a picture up to the waterline */
    int bob;      /* rows that the picture may dip */
    double pitch; /* degrees that the view looks down */
    int ripples;
} WakeSpec;

typedef struct Wake Wake;

/* For the pictures of one animation. NULL if none of them crosses the waterline. */
const Wake *wake_new(Arena *arena, WakeSpec spec, const Canvas *pictures, int count);

/* All that it may draw on: columns of the picture, and rows down from the waterline. */
Rect wake_bounds(const Wake *wake);

/* The picture must be on the canvas already. */
void wake_draw(const Wake *wake, Afloat afloat);
