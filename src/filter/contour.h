/* A picture read between its pixels, with its staircases as the slopes that they stand for. A
 * corner of a pixel is cut off where the two neighbours at that corner agree, as in Andrea
 * Mazzoleni's Scale2x, but for any point and for slopes of 1 in 2 as well. No colour is made, right
 * angles and dither stay, and the silhouette depends on which pixels are set and on nothing else.
 */
#pragma once

#include "raster/canvas.h"

enum {
    CONTOUR_MARGIN = 1 /* pixels outside the picture that are read */
};

typedef struct {
    Canvas picture;
    uint8_t *cuts; /* for each pixel, row by row; 0 where it is whole */
} Contour;

Contour contour_trace(const Canvas *picture, Arena *arena);

/* Which neighbour shows at `within` pixel (x, y), measured from its top left corner: moves (x, y)
 * there. For a pixel that is not whole. */
void contour_cross(const Contour *contour, Point within, int *x, int *y);

static inline bool contour_is_cut(const Contour *contour, int x, int y)
{
    return contour->cuts[(size_t)y * (size_t)contour->picture.width + (size_t)x] != 0;
}
