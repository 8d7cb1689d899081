/* Aerial perspective. The air is a ramp, usually the sky's, and whatever lies in it is drawn toward
 * that ramp's own colours: its shade to the colour overhead, and its light to the horizon's. So a
 * far ridge under a sunset turns violet and rose, where a plain mix would turn it brown. */
#pragma once

#include "raster/scheme.h"

typedef struct {
    const Scheme *scheme;
    Ramp ramp;
    double horizon; /* the step, or a place between two, into which everything fades */
} Air;

/* The colour at any step. Below the ramp it goes on toward black, and above it toward white. */
Color air_color(Air air, double step);

/* Something that is seen through the air. */
typedef struct {
    Color color;
    double step; /* of the air, that is as light as it is */
    double grey; /* from 0 to 1; the greyer it is, the sooner it takes the air's colour */
} Hazed;

/* `daylight` is its colour by day, so that a scheme changes no choice. */
Hazed air_hazed(Air air, Color color, Color daylight);

/* At a `haze` of 1 only the horizon is left. Even with none it takes the share `tint` of the air's
 * colour. Alpha is kept. */
Color air_haze(Air air, Hazed thing, double haze, double tint);
