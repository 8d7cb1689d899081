/* What the rest of the family may know of an extrude plan. */
#pragma once

#include "gen/depth/kit.h"

/* The tiles of a plan that `extrude` made at scale 1, or NULL for any other. */
const Kit *extrude_kit(const Plan *plan);

/* Whether its frames are slices, seven for each tile. */
bool extrude_is_sliced(const Plan *plan);
