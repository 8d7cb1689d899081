/* The clean-up that an artist does last. */
#pragma once

#include "raster/canvas.h"

/* Paints over each cluster of one ink with fewer than `fewest` pixels, and each hole with fewer
 * than `fewest_clear`, with an ink that touches it. The outline stays. `canvas` is indexed and has
 * a clear border of one pixel. */
void clusters_absorb_small(const Canvas *canvas, int fewest, int fewest_clear, Arena *scratch);
