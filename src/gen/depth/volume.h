/* A block of voxels, and the skin of it that can be seen. */
#pragma once

#include "gen/depth/solid.h"

enum {
    AXIS_X,
    AXIS_Y,
    AXIS_Z,
    AXIS_COUNT
};

/* A voxel with a face in the open. */
typedef struct {
    int y;
    Paint paint;
    uint8_t open; /* its faces that nothing touches, as face_bit() */
} SkinVoxel;

/* The upright cylinder that something sweeps as it turns, in pixels from its origin. */
typedef struct {
    double radius, bottom, top;
} Swept;

/* The axes are those of model space. */
typedef struct {
    int counts[AXIS_COUNT];    /* of voxels */
    double sizes[AXIS_COUNT];  /* of one voxel, in pixels */
    double origin[AXIS_COUNT]; /* the voxel corner that it stands on and turns about */
    int plain_axis;            /* the faces across this axis are the slices themselves */
    Paint *paints;

    /* Set by volume_find_skin(). */
    SkinVoxel *skin; /* column by column, each from the top */
    int skin_count;
    int *starts; /* of each column's skin, by z and then x, and of none past the last */
    Swept swept;
} Volume;

/* `sign` is 1 for the face toward which the axis runs, and -1 for the other. */
static inline int face_bit(int axis, int sign)
{
    return 1 << (2 * axis + (sign > 0));
}

static inline Paint *volume_at(const Volume *volume, int x, int y, int z)
{
    return &volume->paints[((size_t)y * (size_t)volume->counts[AXIS_Z] + (size_t)z) *
                               (size_t)volume->counts[AXIS_X] +
                           (size_t)x];
}

/* An empty volume of cubes, which turns about its middle. */
Volume volume_new(int width, int height, int depth, int plain_axis, Arena *arena);

/* False when no voxel is set. */
bool volume_find_skin(Volume *volume, Arena *arena);
