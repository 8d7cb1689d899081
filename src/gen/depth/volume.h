/* A block of voxels, seen from any side. */
#pragma once

#include "gen/depth/paint.h"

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
    /* The voxel at the start of each axis, and the steps along each. So a volume is only a view of
     * pictures, and one that repeats along an axis has a step of 0. */
    const Paint *first;
    int strides[AXIS_COUNT];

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

/* Sets the origin too, in the middle of the base. False when no voxel is set. */
bool volume_find_skin(Volume *volume, Arena *arena);

typedef struct {
    double yaw, pitch; /* in turns */
    int x, y;          /* where the origin is seen */
    bool lit;
    bool glints; /* upright faces flash as they pass the light */
} TurnView;

/* What holds it at any yaw, in pixels from where its origin is seen. */
Rect turntable_frame(Swept swept, double pitch);

/* Where a place in the volume, in voxels, is seen, in pixels from where its origin is. */
Point turntable_point(const Volume *volume, TurnView turn, Vec3 place);

/* By how much the picture is stretched upward. */
double turntable_stretch(View view);

/* `output` with the greys of depths in pixels: 0 to 255 through all that is swept. */
SurfaceOutput turntable_depths(Swept swept, double pitch, SurfaceOutput output);

/* About how many steps it takes to draw one angle. */
double turntable_cost(const Volume *volume, double pitch);

/* `surface` must be empty. Depths run from 0 to 255 through what the volume can fill as it turns.
 */
void turntable_draw(const Volume *volume, TurnView turn, const Surface *surface, Pool *pool);
