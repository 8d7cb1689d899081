/* A volume seen from any side. */
#pragma once

#include "gen/depth/extrusion.h"
#include "gen/depth/volume.h"

typedef struct {
    double yaw, pitch; /* in turns */
    int x, y;          /* where the origin is seen */
    bool lit;
    bool glints; /* upright faces flash as they pass the light */
} Sight;

/* What holds the volume at any yaw, in pixels from where its origin is seen. */
Rect turntable_frame(const Volume *volume, double pitch);

/* Where a place in the volume, in voxels, is seen, in pixels from where its origin is. */
Point turntable_point(const Volume *volume, Sight sight, Vec3 place);

/* About how many steps it takes to draw one angle. */
double turntable_cost(const Volume *volume, double pitch);

/* `surface` must be empty. Depths run from 0 to 255 through what the volume can fill as it turns.
 */
void turntable_draw(const Volume *volume, Sight sight, const Surface *surface, Pool *pool);
