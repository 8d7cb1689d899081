/* The nearest surface of a pose at each pixel. Colours, depths and normals are all read from it,
 * which keeps the three in register. */
#pragma once

#include "gen/character/pose.h"

/* Below this radius a ball can slip between the centres of pixels, so a line is drawn instead. */
static const double THIN_RADIUS = 0.75;

typedef struct {
    double z;    /* toward the viewer */
    Vec3 normal; /* of any length */
} Surface;

/* Pixels of one row: the indices from `start` up to `end`, the first of which is at (x, y). */
typedef struct {
    int start, end;
    int x, y;
} Run;

/* Its box leaves two empty pixels around the pose: the outline, and a neighbour for that. */
typedef struct {
    Rect box;        /* from the pivot, with y down */
    uint8_t *owners; /* the part's position plus one, or 0 */
    Surface *surfaces;
    Run *runs; /* they hold the parts and their outline, since most of the box is empty */
    int run_count;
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

/* The pixels whose middles lie in the box around two points, grown by `margin`. */
static inline Rect pixels_around(Vec3 a, Vec3 b, double margin)
{
    int left = round_int(min_real(a.x, b.x) - margin);
    int top = round_int(-max_real(a.y, b.y) - margin);
    return (Rect){left, top, round_int(max_real(a.x, b.x) + margin) - left,
                  round_int(-min_real(a.y, b.y) + margin) - top};
}
