/* A field of stars that wraps sideways and twinkles in a loop. */
#pragma once

#include "base/random.h"
#include "raster/canvas.h"

typedef struct {
    int x, y;
    int glow; /* its usual brightness, from 0 */
    bool twinkles;
    double phase;
} Star;

typedef struct {
    Star *items;
    int count;
} Stars;

typedef struct {
    int width, height;
    double density; /* 0 to 1 */
    Point glare;    /* the centre of a disc in which no star shows */
    double glare_radius;
} StarField;

/* There are none if the glare leaves no room. The first is always a bright one that twinkles. */
Stars stars_scatter(Arena *arena, Stream stream, StarField field);

/* Draws over a sky that is already on the canvas. */
void stars_draw(Stars stars, double phase, const Canvas *canvas);
