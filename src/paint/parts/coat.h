/* What one solid shows at a pixel, once it has been cut, patterned and painted. */
#pragma once

#include "paint/parts/body.h"
#include "paint/parts/raster.h"

typedef struct {
    const Raster *raster;
    const Body *body; /* with no pieces for a limb or a fin */
    uint8_t owner;
    bool plain;                  /* nothing cuts, paints, patterns or bevels it */
    const Body **cuts, **paints; /* those that act on it and may touch it */
    int cut_count, paint_count;
} Coat;

/* Whether the solid shows at this depth. Of two that are flush, the one written later does. */
static inline bool coat_shows(const Coat *coat, const Fragment *there, int depth)
{
    const Rig *rig = coat->raster->pose->rig;
    return depth < there->depth ||
           (depth == there->depth &&
            (rig->named > PARTS_MAX || !there->owner ||
             rig->bones[there->owner - 1].original <= coat->body->posed->bone->original));
}

/* Puts the solid's pixel on the surface, unless something is nearer. `normal` is NULL for that of
 * the body. */
void coat_offer(const Coat *coat, int x, int y, const RaySpan *span, const Vec3 *normal);

/* The same for each pixel of a solid that has a body. */
void coat_offer_body(const Coat *coat);
