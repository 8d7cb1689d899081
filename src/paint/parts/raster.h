/* A pose on a surface, before any pass: the ink, owner, depth and normal of each pixel. */
#pragma once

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

/* `owners` may be NULL where only the silhouette is wanted. */
Raster raster_pose(const Pose *pose, const Owner *owners, Arena *arena);

/* Past the last number, a copy is the same owner as its original. */
static inline uint8_t raster_owner(const Rig *rig, int bone)
{
    return (uint8_t)(1 + (bone < PARTS_MAX ? bone : rig->bones[bone].original % PARTS_MAX));
}

static inline int raster_depth(const Raster *raster, double z)
{
    return (int)(DEPTH_FAR + 1.5 - z * raster->per_pixel) - DEPTH_FAR - 1;
}

/* Toward the viewer, in pixels. */
static inline double raster_z(const Raster *raster, const Fragment *at)
{
    return -at->depth / raster->per_pixel;
}

/* Paints the lines, marks and eyes, which take no light. */
void raster_add_decals(const Raster *raster);
