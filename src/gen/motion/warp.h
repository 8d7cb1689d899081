/* Stretching pixel art as an artist does: by repeating or dropping the rows and columns that
 * matter least, and then mending the outline. No colour is made. */
#pragma once

#include "raster/canvas.h"

/* The rows or columns from `start` up to `end`, on one side of the line that stays still. */
typedef struct {
    int start, end;
    int *order; /* those lines, from the first to be repeated or dropped */
} Span;

typedef struct {
    Span before, after;
} WarpAxis;

typedef struct {
    WarpAxis across, down;
} Warp;

/* Lines gained on each side of the still line; a loss is negative, and less than the span. */
typedef struct {
    int left, right, up, down;
    int lean; /* pixels by which the top moves right, at most the rows above the still line */
} Pose;

/* How much is lost by repeating or dropping each column and each row. */
typedef struct {
    double *columns, *rows;
    int width, height;
} WarpCosts;

/* `pictures` have one size and palette, and share their costs, so that an animation does not
 * flicker. */
WarpCosts warp_costs(Arena *arena, const Canvas *pictures, int count);

/* The lines at `still_x` and `still_y` lie between pixels and stay where they are. */
Warp warp_new(Arena *arena, WarpCosts costs, int still_x, int still_y);

/* Draws one of the pictures so that, at rest, its corner lies at (x, y). */
void warp_draw(const Warp *warp, Pose pose, const Canvas *picture, const Canvas *canvas, int x,
               int y, Arena *scratch);
