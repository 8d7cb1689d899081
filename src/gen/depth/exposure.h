/* The colours that a relief takes in a given light. */
#pragma once

#include "gen/depth/lamp.h"

typedef struct {
    const Paints *paints;
    Color ambient;
    Lamplight lamplight;
    Color haze_color;
    double haze; /* the share of its colour that each layer loses */
} Exposure;

/* Draws the relief on an RGBA canvas of its size, and leaves the canvas alone where it is empty. */
void exposure_draw(const Exposure *exposure, const Relief *relief, const Canvas *canvas,
                   Pool *pool);
