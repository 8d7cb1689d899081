/* The frames of a sprite, cut to their pixels, and where each stands on the ground. */
#pragma once

#include "sheet/import.h"

typedef struct {
    Canvas picture;
    Rect drawn; /* where that lies in its frame */
    Rect trunk; /* likewise the body without a thin tail or a weapon; it ends on the ground */
} Cutout;

/* One for each frame of the plan that imports them, which are the source's from `first` on. The
 * trunks are left empty. */
Cutout *figures_cut(const Import *import, int first);

/* Finds the trunks, from the lowest `share` of the height. The frames of one animation share
 * theirs, so that a jump leaves the ground behind. It is at the pivot if that is near the feet, and
 * else under the lowest pixel. */
void figures_stand(Cutout *figures, const Plan *plan, double share);

/* The first row below the ground. */
static inline int figure_ground(const Cutout *figure)
{
    return figure->trunk.y + figure->trunk.height;
}
