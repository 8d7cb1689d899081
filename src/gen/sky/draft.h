/* A canvas on which clouds are roughed in, and the clean-up that an artist does last. */
#pragma once

#include "raster/canvas.h"

enum {
    DRAFT_SLACK = 64 /* bytes that may be touched past the end of any row */
};

/* A clear, indexed canvas inside a clear border of one pixel. A pixel holds a step of the cloud
 * ramp plus one, or 0. */
Canvas draft_new(Arena *scratch, int width, int height);

/* Paints over each cluster of one tone with fewer than `fewest` pixels, and each hole with fewer
 * than `fewest_clear`, with the nearest tone that touches it. The outline stays. */
void draft_absorb_clusters(const Canvas *draft, int fewest, int fewest_clear, Arena *scratch);

/* A copy in inks, without nicks and stray pixels. */
Canvas draft_finish(const Canvas *draft, const Palette *palette, Arena *scratch);
