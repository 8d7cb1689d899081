/* A Tiled map as a source. Its plan has no frames, only the sketch of its `map`. */
#pragma once

#include "preset/preset.h"

/* Files under the key `map` are maps; those under any other key are pictures. */
bool map_is_wanted(const SourceSpec *source);

bool map_load(const SourceSpec *source, Plan *plan, Error *error);
