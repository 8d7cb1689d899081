/* The recolor filter, which a scene's layers use too. */
#pragma once

#include "filter/filter.h"

typedef MAP_OF(Ramp) RampSwaps;

typedef struct {
    RampSwaps ramps;
    MAP_OF(Color) colors;
    Ramp ramp;
    ColorList from;
    int lighten;
} RecolorKeys;

extern const Filter recolor_filter;
