/* What one solid shows at a pixel, once it has been cut, patterned and painted. */
#pragma once

#include "paint/parts/body.h"
#include "paint/parts/raster.h"

typedef struct {
    const Raster *raster;
    const Body *body; /* with no pieces for a limb or a fin */
    uint8_t owner;
    const Body **cuts, **paints; /* those that act on it and may touch it */
    int cut_count, paint_count;
} Coat;

/* Puts the solid's pixel on the surface, unless something is nearer. `normal` is NULL for that of
 * the body. */
void coat_offer(const Coat *coat, int x, int y, RaySpan span, const Vec3 *normal);
