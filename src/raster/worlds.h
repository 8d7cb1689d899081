/* The colours of the built-in schemes, as 0xrrggbb. Everything else reads them through scheme.h. */
#pragma once

#include "raster/ramp.h"

/* A world names the ramps that are its own. The others are the first world's under its light. */
typedef struct {
    const char *summary;
    uint32_t light;  /* multiplies the daylight colours; 0 leaves them alone */
    uint32_t haze;   /* what the darks sink into */
    double greyness; /* 0 to 1 */
    uint32_t ramps[RAMP_COUNT][RAMP_SLOTS];
} World;

/* In the order of scheme_names. */
extern const World *const worlds[];
