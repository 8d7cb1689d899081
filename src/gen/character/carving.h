/* The nearest surface of a pose at each pixel. Colours, depths and normals are all read from it,
 * which keeps the three in register. */
#pragma once

#include "gen/character/pose.h"

typedef struct {
    double z;    /* toward the viewer */
    Vec3 normal; /* of any length */
} Surface;

/* Its box leaves two empty pixels around the pose: the outline, and a neighbour for that. */
typedef struct {
    Rect box;        /* from the pivot, with y down */
    uint8_t *owners; /* the part's position plus one, or 0 */
    Surface *surfaces;
} Carving;

Carving carve_pose(const Pose *pose, Arena *arena);

/* `x` and `y` are from the pivot. */
static inline int carving_index(const Carving *carving, int x, int y)
{
    return (y - carving->box.y) * carving->box.width + x - carving->box.x;
}

/* The last pixel of a round part may lie at any depth down its rim, so this also looks at the next
 * one in, at `index + inward`. */
static inline double carving_rim_depth(const Carving *carving, int index, int inward)
{
    int inner = carving->owners[index + inward] == carving->owners[index] ? index + inward : index;
    return max_real(carving->surfaces[index].z, carving->surfaces[inner].z);
}

/* The middle of a pixel, in view space. */
static inline Vec3 pixel_center(int x, int y, double z)
{
    return (Vec3){x + 0.5, -y - 0.5, z};
}
