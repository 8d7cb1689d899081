#include "raster/ramp.h"

_Static_assert((RAMP_COUNT + 1) * RAMP_SLOTS <= INK_COUNT, "every ink must fit a byte");

const char *const ramp_names[RAMP_COUNT + 1] = {RAMPS(RAMP_NAME)};
const char *const ramp_choices[RAMP_COUNT + 2] = {"auto", RAMPS(RAMP_NAME)};

#define RAMP_USE(constant, name, steps, use) use,
const char *const ramp_uses[RAMP_COUNT] = {RAMPS(RAMP_USE)};
