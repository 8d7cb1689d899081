/* The colours that a surface takes in a given light. */
#pragma once

#include "gen/depth/lamp.h"

typedef struct {
    const Paints *paints;
    Color ambient;
    Lamplight lamplight;
    Color haze_color;
    double haze; /* the share of its colour that each layer loses */
} Lighting;

/* Draws the surface on an RGBA canvas of its size, and leaves the canvas alone where it is empty.
 */
void lighting_draw(const Lighting *lighting, const Surface *surface, const Canvas *canvas,
                   Pool *pool);
