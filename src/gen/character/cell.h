/* The frames of a creature, and the one cell that holds them all. */
#pragma once

#include "gen/character/paint.h"

typedef struct {
    Rig rig;
    double zoom, sink; /* as in a Shot */
    int size;          /* likewise */
    Style style;
    Shot *shots;
    int shot_count;
} Model;

/* Gives the plan's frames their size, pivot and points, and the style its pivot and depth scale. */
bool cell_fit(Model *model, Plan *plan, Error *error);
