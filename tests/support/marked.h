/* A source with everything that a derived plan must carry, each tied to pixels that can be found
 * again: a body, and apart from it a small mark with a point at its middle and a box around it. */
#pragma once

#include "support/plans.h"

/* The animation walk_east has 4 frames at 12 fps, and is followed by the still `idol`. */
const Plan *marked_source(void);

/* What `plan`, which was derived from marked_source(), has lost or misplaced; NULL for nothing.
 * Its first animation is the walk. The point may be `slack` pixels from the mark's middle. */
const char *lost_by(const Plan *plan, double slack);
