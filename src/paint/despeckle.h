/* The clean-up that an artist does last, on an indexed canvas: pixels stay only in clusters. */
#pragma once

#include "paint/wrap.h"

/* As bits. */
enum {
    DESPECKLE_KEEP_LINES = 1, /* a pixel that touches its like by a corner is part of a line */
    DESPECKLE_KEEP_SHAPE = 2, /* no pixel is cleared, and no clear one filled */
    DESPECKLE_NICKS = 4,      /* a pixel with one other ink on three sides goes too */
};

/* A pixel with none like it at a side takes the ink that most of its sides have. */
void despeckle(const Canvas *canvas, int options, Wrap wrap, Arena *scratch);

/* Fills each gap that is one pixel high or wide, in a picture of one ink. */
void despeckle_slits(const Canvas *canvas);

/* Paints over each cluster of one ink with fewer than `fewest` pixels, and each hole with fewer
 * than `fewest_clear`, with the nearest ink that touches it. The outline stays. */
void despeckle_clusters(const Canvas *canvas, int fewest, int fewest_clear, Arena *scratch);
