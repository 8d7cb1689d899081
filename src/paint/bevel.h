/* Giving a flat picture a body, from how deep each pixel lies inside its silhouette. */
#pragma once

#include "paint/vector.h"
#include "paint/wrap.h"

/* For each pixel, row by row, the distance to the nearest clear one: 0 outside and 1 on the edge.
 * It is exact up to `reach`, and held there. */
float *bevel_distances(const Canvas *canvas, int reach, Wrap wrap, Arena *arena);

/* The picture as a slab whose edge is rounded off over `width` pixels. */
typedef struct {
    const float *distances; /* of its first pixel; they may be read one pixel outside it */
    ptrdiff_t stride;
    double width;
} Bevel;

Bevel bevel_new(const Canvas *canvas, double width, Wrap wrap, Arena *arena);

/* The x and y of a pixel's normal, with y down. The way out is found by Sobel's operator: a unit
 * vector on a straight slope, and shorter on a ridge. */
static inline Point bevel_lean(const Bevel *bevel, int x, int y)
{
    ptrdiff_t down = bevel->stride;
    const float *at = bevel->distances + y * down + x;
    double lean = *at > 0 ? 1 - ((double)*at - 0.5) / bevel->width : 0;
    Point out = {0, 0};
    for (int i = -1; lean > 0 && i <= 1; i++) {
        double weight = i ? 0.125 : 0.25;
        out.x += weight * ((double)at[i * down - 1] - (double)at[i * down + 1]);
        out.y += weight * ((double)at[i - down] - (double)at[i + down]);
    }
    return point_scale(out, lean);
}

static inline Vec3 bevel_normal(const Bevel *bevel, int x, int y)
{
    Point out = bevel_lean(bevel, x, y);
    return (Vec3){out.x, -out.y, sqrt(max_real(0, 1 - point_dot(out, out)))};
}
