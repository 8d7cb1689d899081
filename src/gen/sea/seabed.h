/* Lit crags, coral and swaying kelp along the bottom of a strip, at three distances. The further,
 * the fewer steps of the water ramp they span, and the nearer those are to the water's own. */
#pragma once

#include "gen/sea/strip.h"

#define RAMP_CORAL RAMP_FLOWER

typedef struct Seabed Seabed;

/* `rows` is the room below the lowest trough, and `amount`, above 0 and up to 1, how high it rises.
 */
const Seabed *seabed_new(Arena *arena, uint32_t seed, int width, int rows, double amount);

void draw_seabed(const Strip *strip, const Seabed *seabed);
