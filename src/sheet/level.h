/* Layers of tiles with objects on them, and their one painter. A level's tiles and sprites are the
 * tile sets of one plan, the `source` of the TileMap that holds it. */
#pragma once

#include "sheet/import.h"
#include "sheet/map.h"

typedef struct {
    int16_t tile; /* a position in the set's tiles, or NO_TILE */
    uint8_t set, turns;
} LevelCell;

typedef struct {
    const char *name;
    LevelCell *cells; /* row by row */
    bool collides;    /* by the shapes of its tiles */
    bool hidden;
} LevelLayer;

/* A tile of a set of sprites, with its pivot at a place. */
typedef struct {
    int set, tile;
    int x, y; /* in pixels of the level's `tile_size`, which a scale does not change */
} LevelObject;

typedef struct Level {
    int tile_size;
    int shown_columns, shown_rows; /* in the picture, from the top left */
    int first_sprite_set;          /* the sets before it go on layers */
    LevelLayer *layers;            /* from the bottom */
    int layer_count;
    LevelObject *objects; /* from the back */
    int object_count;
} Level;

/* The level of any map. One without layers of its own has the single layer "terrain". */
const Level *level_of(const TileMap *map, Arena *arena);

/* Where an object stands, in the pixels of the map's tiles. */
Point level_place(const TileMap *map, const LevelObject *object);

/* The first frame of a tile, among those of the map's source. */
int level_frame(const TileMap *map, int set, int tile);

/* What tilemap_paint() does for a map that has a level. */
void level_paint(const TileMap *map, const Import *tiles, int step, const Canvas *canvas,
                 const Workspace *work);
