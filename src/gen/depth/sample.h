#pragma once

#include "gen/depth/kit.h"

/* A small level that shows a drawn kit in use. */
TileMap *sample_level(const Kit *kit, const Plan *plan);
