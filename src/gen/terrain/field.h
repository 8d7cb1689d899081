/* The numbers that a tile holds for each of its pixels. They have 16 bits, so that one instruction
 * works on many. */
#pragma once

#include <stdint.h>

#include "base/maths.h"

typedef int16_t Depth; /* a length, of which PIXEL make a pixel */
typedef int16_t Share; /* a factor between -2 and 2, of which WHOLE make 1 */

enum {
    PIXEL = 64,
    WHOLE = 4096
};

static inline Depth depth_of(double pixels)
{
    return (Depth)round_int(pixels * PIXEL);
}

static inline Share share_of(double factor)
{
    return (Share)round_int(factor * WHOLE);
}

/* A share of a Share, or of a Depth under 128 pixels, rounded down. Written as the upper half of
 * a product, which processors have an instruction for. */
static inline int16_t scaled(int value, int share)
{
    return (int16_t)((int16_t)(4 * value) * (int16_t)(4 * share) >> 16);
}

static inline Share share_clamp(int value)
{
    Share share = (Share)value;
    return (Share)(share < -WHOLE ? -WHOLE : share > WHOLE ? WHOLE : share);
}

/* A length that swells with a noise by `gain` of itself. */
static inline Depth swollen(Depth length, Share noise, double gain)
{
    return (Depth)(length + scaled(length, scaled(noise, share_of(gain))));
}
