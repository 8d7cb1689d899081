/* Thrown water: each jet rises as a sheet and tears into drops. */
#pragma once

#include "gen/sea/plunge.h"

/* Adds a plunge's jets and their drops to a mask, as metaballs. */
void jets_add(const Plunge *plunge, double time, const Canvas *mask, Arena *scratch);
