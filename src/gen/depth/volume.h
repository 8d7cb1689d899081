/* A block of voxels, seen from any side. Each pixel sends a ray into it, so no angle has holes. */
#pragma once

#include "gen/depth/relief.h"

enum {
    AXIS_X,
    AXIS_Y,
    AXIS_Z,
    AXIS_COUNT
};

/* A stair of voxels stands for a slope or a curve, and is lit as one. */
typedef struct {
    int8_t normal[AXIS_COUNT]; /* of the surface around a voxel, times TILT_FULL */
    uint8_t stairs;            /* a bit for each axis whose faces are steps of a stair */
} Slope;

/* The axes are those of model space. */
typedef struct {
    int counts[AXIS_COUNT];    /* of voxels */
    double sizes[AXIS_COUNT];  /* of one voxel, in pixels */
    double origin[AXIS_COUNT]; /* the voxel corner that it stands on and turns about */
    Paint *paints;
    Slope *slopes; /* in the same order, or NULL to light every face as it is */
    int low[AXIS_COUNT], high[AXIS_COUNT]; /* the box around the voxels that are set */
    double radius;                         /* pixels from the axis to the furthest of them */
} Volume;

static inline Paint *volume_at(const Volume *volume, int x, int y, int z)
{
    return &volume->paints[((size_t)y * (size_t)volume->counts[AXIS_Z] + (size_t)z) *
                               (size_t)volume->counts[AXIS_X] +
                           (size_t)x];
}

/* Sets the box and the radius. False when no voxel is set. */
bool volume_measure(Volume *volume);

void volume_find_slopes(Volume *volume, Arena *arena);

/* What holds the volume at any yaw, in pixels from where its origin is seen. */
Rect volume_frame(const Volume *volume, double pitch);

typedef struct {
    double yaw, pitch; /* in turns */
    int x, y;          /* where the origin is seen */
    bool lit;
    int plain_axis; /* the faces across this axis show the art itself, and keep its colours */
} Sight;

/* Depths run from 0 to 255 through what the volume can fill as it turns. */
void volume_draw(const Volume *volume, Sight sight, const Relief *relief, Pool *pool);
