/* Whatever repeats along a strip needs a whole number of cycles, so that it tiles. */
#pragma once

#include "base/arena.h"
#include "base/maths.h"

/* The number of cycles that comes nearest to `wavelength` pixels; at least 1. */
static inline int wave_cycles(int width, double wavelength)
{
    return max_int(1, round_int(width / wavelength));
}
