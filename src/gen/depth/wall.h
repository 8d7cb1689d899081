/* The face of a tile, before it is cut to a shape. */
#pragma once

#include "gen/depth/look.h"

typedef struct {
    Solid solid;
    bool is_seam[TILE_SIZE_MAX]; /* the rows whose joint runs on round an open side */
} Wall;

/* Where a tile's ground is open to the air, in pixels from the top left of its cell. */
typedef struct {
    Rect room;
    double left, right; /* its top at either side */
} WallOpenings;

/* Whatever crosses its border is the same for every tile of one `shared` stream, so all join. */
Wall wall_new(const KitLook *look, Stream shared, WallOpenings openings, Arena *arena);
