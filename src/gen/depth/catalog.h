/* A kit's pieces as the frames and the tile set of a plan. */
#pragma once

#include "gen/depth/kit.h"

/* `frame` is from the top left of a cell. Each material's blocks are a terrain, an imported set
 * keeps its own, and every other tile is placed by hand. */
bool catalog_add_tiles(const Kit *kit, Rect frame, Plan *plan, Error *error);

/* An animation of seven frames for each piece. */
bool catalog_add_slices(const Kit *kit, Plan *plan, Error *error);
