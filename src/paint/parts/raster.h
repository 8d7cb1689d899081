/* A pose on a surface, before any pass: the ink, owner, depth and normal of each pixel. */
#pragma once

#include "paint/parts/body.h"
#include "paint/parts/pose.h"
#include "paint/surface.h"

enum {
    INK_TEXTURED = INK_COUNT /* added to the ink of a pixel that has a texel */
};

typedef struct {
    const Pose *pose;
    Surface surface;  /* its box has room for the outline */
    double per_pixel; /* units of depth */
    Color *texels;    /* like the surface's pixels, if any part has a texture */
} Raster;

/* `owners` may be NULL where only the silhouette is wanted. `skipped` is left empty. */
Raster raster_pose(const Pose *pose, const Owner *owners, Rect skipped, Arena *arena);

/* Past the last number, a copy is the same owner as its original. */
static inline uint8_t raster_owner(const Rig *rig, int bone)
{
    return (uint8_t)(1 + (bone < PARTS_MAX ? bone : rig->bones[bone].original % PARTS_MAX));
}

static inline int raster_depth(const Raster *raster, double z)
{
    return (int)(DEPTH_FAR + 1.5 - z * raster->per_pixel) - DEPTH_FAR - 1;
}

/* A depth that nothing behind `z` is nearer than, but a silhouette's pixels are. */
static inline int raster_nearest(const Raster *raster, double z)
{
    return max_int(1 - DEPTH_FAR, raster_depth(raster, z) - 1);
}

/* Toward the viewer, in pixels. */
static inline double raster_z(const Raster *raster, const Fragment *at)
{
    return -at->depth / raster->per_pixel;
}

/* Paints the lines, marks and eyes, which take no light. */
void raster_add_decals(const Raster *raster);

typedef struct {
    const Raster *raster;
    const Body *body; /* with no pieces for a limb or a fin */
    uint8_t owner;
    bool plain;            /* nothing cuts, paints, patterns or bevels it */
    Body **cuts, **paints; /* those that act on it and may touch it */
    int cut_count, paint_count;
} PartCoat;

/* Whether the solid shows at this depth. Of two that are flush, the one written later does. */
static inline bool coat_shows(const PartCoat *coat, const Fragment *there, int depth)
{
    const Rig *rig = coat->raster->pose->rig;
    return depth < there->depth ||
           (depth == there->depth &&
            (rig->named > PARTS_MAX || !there->owner ||
             rig->bones[there->owner - 1].original <= coat->body->posed->bone->original));
}

/* Puts the solid's pixel on the surface, unless something is nearer. `normal` is NULL for that of
 * the body. */
void coat_offer(const PartCoat *coat, int x, int y, Crossing *near, double far, const Vec3 *normal);

/* The same for each pixel of a solid that has a body. */
void coat_offer_body(const PartCoat *coat);
