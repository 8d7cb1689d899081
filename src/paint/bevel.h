/* Giving a flat picture a body, from how deep each pixel lies inside its silhouette. */
#pragma once

#include "paint/vector.h"
#include "paint/wrap.h"

/* For each pixel, row by row, the distance to the nearest clear one: 0 outside and 1 on the edge.
 * It is exact up to `reach`, and held there. */
float *bevel_distances(const Canvas *canvas, int reach, Wrap wrap, Arena *arena);

/* The normals of the picture as a slab whose edge is rounded off over `width` pixels. */
Vec3 *bevel_normals(const Canvas *canvas, double width, Wrap wrap, Arena *arena);
