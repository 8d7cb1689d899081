/* The forms that are built or grown, not cut from a wall. Each gives the texel at (x, y) from the
 * top left of its cell. */
#pragma once

#include "gen/depth/shape.h"

Texel fitting_pillar(const Carving *carving, int x, int y);
Texel fitting_crate(const Carving *carving, int x, int y);
Texel fitting_fence(const Carving *carving, int x, int y);
Texel fitting_ladder(const Carving *carving, int x, int y);
Texel fitting_vine(const Carving *carving, int x, int y);
