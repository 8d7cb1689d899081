/* A volume seen from any side. */
#pragma once

#include "gen/depth/extrusion.h"
#include "gen/depth/volume.h"

typedef struct {
    double yaw, pitch; /* in turns */
    int x, y;          /* where the origin is seen */
    bool lit;
    bool glints; /* upright faces flash as they pass the light */
} TurnView;

/* What holds it at any yaw, in pixels from where its origin is seen. */
Rect turntable_frame(Swept swept, double pitch);

/* Where a place in the volume, in voxels, is seen, in pixels from where its origin is. */
Point turntable_point(const Volume *volume, TurnView turn, Vec3 place);

/* By how much the picture is stretched upward. */
double turntable_stretch(View view);

/* `output` with the greys of depths in pixels: 0 to 255 through all that is swept. */
SurfaceOutput turntable_depths(Swept swept, double pitch, SurfaceOutput output);

/* About how many steps it takes to draw one angle. */
double turntable_cost(const Volume *volume, double pitch);

/* `surface` must be empty. Depths run from 0 to 255 through what the volume can fill as it turns.
 */
void turntable_draw(const Volume *volume, TurnView turn, const Surface *surface, Pool *pool);
