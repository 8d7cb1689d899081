/* What each ramp does in a picture, which decides what it may give up in a small palette. */
#pragma once

#include <stdbool.h>

#include "raster/ramp.h"

enum {
    RAMP_BACKDROPS_MAX = 3
};

/* Steps of another ramp, that the ramp is seen against. */
typedef struct {
    Ramp ramp;
    int first, last;
    double weight; /* the cost of vanishing into them altogether; 0 ends the list */
} RampBackdrop;

typedef struct {
    /* By step, and by the gap above each step. */
    double area[RAMP_STEPS_MAX];     /* how much of the picture it usually covers; about 1 */
    double contrast[RAMP_STEPS_MAX]; /* the cost of taking the same colour as the next step */
    double edge[RAMP_STEPS_MAX];     /* how far it has to stand out from the backdrops, 0 to 1 */
    RampBackdrop backdrops[RAMP_BACKDROPS_MAX + 1];
    /* Where a palette has only values to tell things apart by: the lightness to add, and how much
     * of the top of the range to leave to others. */
    double lift, headroom;
    double boldness;  /* the share of its chroma to ask for besides; negative for a quiet area */
    bool shines;      /* it must be lighter than its backdrops, not only different */
    bool is_lit;      /* a surface, which must stay readable under a dark scheme */
    bool is_gradient; /* wide bands, which a small palette dithers */
} RampRole;

/* Any ramp that has no role of its own is a sprite's material. A backdrop's role never leads back
 * to the ramp. */
const RampRole *ramp_role(Ramp ramp);
