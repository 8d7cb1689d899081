/* Colours as the eye sorts them, after Björn Ottosson's Oklab. */
#pragma once

#include "base/maths.h"
#include "raster/color.h"

/* A hue is a direction from (0, 0), which is grey. Strength grows ever more slowly with chroma, so
 * that a dull blue is nearer a vivid blue than it is a grey. */
typedef struct {
    double x, y;
} Chroma;

typedef struct {
    double lightness; /* 0 to 1 */
    Chroma chroma;    /* up to about 0.5 long */
} Oklab;

/* The light that each sRGB level stands for, from 0 to 1. */
typedef struct {
    double of[256];
} LinearLevels;

void linear_levels_fill(LinearLevels *levels);
uint8_t level_of_linear(double light);

Oklab oklab_of(const LinearLevels *levels, Color color);

static inline double chroma_strength(Chroma chroma)
{
    return length_of(chroma.x, chroma.y);
}

static inline double chroma_gap_squared(Chroma a, Chroma b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static inline Chroma chroma_scaled(Chroma chroma, double factor)
{
    return (Chroma){chroma.x * factor, chroma.y * factor};
}

static inline Chroma chroma_mix(Chroma from, Chroma to, double share)
{
    return (Chroma){lerp(from.x, to.x, share), lerp(from.y, to.y, share)};
}
