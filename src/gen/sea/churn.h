/* The air that a splash mixes into the water: a plume, bubbles, and froth on the surface. */
#pragma once

#include "gen/sea/plunge.h"

typedef struct {
    const Plunge *plunge;
    double time;
    double bubbles; /* from 0 to 1: how much air goes under */
    Ink shallow;    /* of the water's first band */
    const Canvas *canvas;
} Churn;

void churn_draw(const Churn *churn);
