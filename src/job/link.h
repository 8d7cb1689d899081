/* A bound preset is never changed, so a generator is given a copy of it that has its sources'
 * plans. */
#pragma once

#include "preset/preset.h"

/* `plans` has one for each of the preset's sources. What holds no source is shared. */
const Preset *link_sources(const Preset *preset, const Plan *const *plans, Arena *arena);
