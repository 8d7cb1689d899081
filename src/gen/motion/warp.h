/* Stretching pixel art as an artist does: by repeating or dropping the rows and columns that
 * matter least, and then mending the outline. No colour is made. */
#pragma once

#include "raster/canvas.h"

/* Of a sprite's columns, or of its rows. */
typedef struct {
    int count;
    double *costs; /* how much is lost by repeating or dropping each */
    double usual;  /* their mean, leaving features out */
} LineCosts;

typedef struct {
    LineCosts columns, rows;
    bool *tied; /* for each row: a feature, like an eye, runs on into the next */
} Strain;

/* `pictures` have one size and palette, and are judged together, so that an animation does not
 * flicker. */
Strain strain_measure(Arena *arena, const Canvas *pictures, int count);

/* The rows or columns from `start` up to `end`, on one side of the line that stays still. */
typedef struct {
    int start, end;
    int *order; /* those lines, from the first to be repeated or dropped */
} LineSpan;

typedef struct {
    LineSpan before, after;
} WarpAxis;

typedef struct {
    WarpAxis across, down;
    const bool *tied; /* as in Strain */
} Warp;

/* Lines gained on each side of the still line; a loss is negative, and less than the span. */
typedef struct {
    int left, right, up, down;
    int lean; /* pixels by which the top moves right, at most the rows above the still line */
} WarpPose;

/* The lines at `still_x` and `still_y` lie between pixels and stay where they are. */
Warp warp_new(Arena *arena, Strain strain, int still_x, int still_y);

/* Where a point of the picture goes, measured from where its corner lies at rest. */
Point warp_point(const Warp *warp, WarpPose pose, Point point, Arena *scratch);

/* Draws one of the pictures so that, at rest, its corner lies at (x, y). */
void warp_draw(const Warp *warp, WarpPose pose, const Canvas *picture, const Canvas *canvas, int x,
               int y, Arena *scratch);
