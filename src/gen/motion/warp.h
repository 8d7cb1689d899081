/* Stretching pixel art as an artist does: by repeating or dropping the rows and columns that
 * matter least, and then mending the outline. No colour is made. */
#pragma once

#include "sheet/wrapper.h"

/* A sprite's columns, or its rows. */
typedef struct {
    int count;
    double *costs; /* of repeating or dropping each, against the usual one's */
    int still;     /* the line before which it stays still; these two are set by warp_rank() */
    int *ranks;    /* the order in which the lines on each side of that change */
    int gains[2];  /* lines before and after it; a loss is negative, and less than there are */
} WarpAxis;

typedef struct {
    WarpAxis across, down;
    bool *tied; /* for each row: a feature, like an eye, runs on into the next */
    int lean;   /* pixels by which the top moves right */
} Warp;

/* The costs of the lines of `body`, which holds the cutouts from their pivots. They are judged
 * together, so that an animation does not flicker. */
Warp strain_measure(const Cutout *cutouts, int count, Rect body, Arena *arena);

void warp_rank(WarpAxis *axis, int still, Arena *arena);

/* Where a point of the body goes, measured from where its corner lies at rest. */
Point warp_point(const Warp *warp, Point point, Arena *scratch);

/* Draws a picture of the body's size so that, at rest, its corner lies at (x, y). */
void warp_draw(const Warp *warp, const Canvas *picture, const Canvas *canvas, int x, int y,
               Arena *scratch);
