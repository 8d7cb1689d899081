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

/* The step that is as light as something of this colour by day. */
double air_step_of(Air air, Color daylight);

/* `color`, whose own step is `step`, seen through `haze`: at 1 only the horizon is left. Even with
 * no haze it takes the share `tint` of the air's colour. Alpha is kept. */
Color air_veil(Air air, Color color, double step, double haze, double tint);
