/* Slices that recede on the screen, and how a solid is swept along them. */
#pragma once

#include "gen/depth/solid.h"

/* Where a slice is drawn: its top left, and its scale, which is at most 1. */
typedef struct {
    double x, y, scale;
} SlicePlace;

/* Slices that recede in a straight line, each a whole number of pixels from the front one. */
typedef struct {
    int x, y; /* of the last slice; y runs down */
    int slice_count;
    bool flush; /* the first two lie in one place */
} Extrusion;

/* `angle` is in degrees, anticlockwise from the right. */
Extrusion extrusion_new(double angle, double length, int slice_count, bool flush);

/* How far a slice lies on the way from the front to the back, from 0 to 1. */
double extrusion_share(Extrusion extrusion, int slice);

/* Fills SLICE_MAX places, of which the first is (0, 0). */
void extrusion_places(Extrusion extrusion, SlicePlace *places);

/* The rectangle that a solid of this size sweeps, from the top left of its front. */
Rect extrusion_bounds(Extrusion extrusion, int width, int height);

/* Draws a solid's slices from `depth` back, and fills the gaps between them. */
void shell_sweep(const Surface *surface, const Shell *shell, const SlicePlace *places, int depth);
