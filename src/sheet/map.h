/* A map of tiles, as data. tilemap.h fills and paints one, and level.h gives it layers. */
#pragma once

#include "sheet/plan.h"

enum {
    NO_TILE = -1,
    FILLED_PLAIN = 255 /* in a TerrainGrid: no tone may lie on this cell */
};

typedef struct {
    int tile;  /* a position in the set's tiles, or NO_TILE */
    int turns; /* clockwise quarter turns */
} MapCell;

typedef struct TileMap {
    const Plan *source; /* the map uses its first tile set */
    int columns, rows;
    MapCell *cells; /* row by row */
    const struct TileMap
        *under;                /* of a sample: a lower layer of the same size and tiles, or NULL */
    const struct Level *level; /* in place of `cells`: layers of all the source's tile sets */
    const struct Sketch *sketch; /* alone: a user's file, for `level` to read */
} TileMap;
