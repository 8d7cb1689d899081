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

/* What an object is to a game's physics. Its shape is the collision of its tile. */
typedef enum {
    BODY_NONE,
    BODY_SOLID,
    BODY_AREA,
    BODY_ACTOR
} LevelBody;

extern const char *const level_body_names[];

/* What the objects of one set of sprites share. */
typedef struct {
    const char *group; /* NULL for none */
    LevelBody body;
} LevelRole;

/* Cells that a game wants to know when it enters, such as water or a ladder. */
typedef struct {
    const char *name;
    Rect box; /* in the pixels of an object's place */
} LevelArea;

typedef struct Level {
    int tile_size;
    int shown_columns, shown_rows; /* in the picture, from the top left */
    int first_sprite_set;          /* the sets before it go on layers */
    int origin_x, origin_y;        /* where the first cell lies in the picture */
    int layer_count, object_count, area_count;
    LevelLayer *layers;   /* from the bottom */
    LevelObject *objects; /* from the back */
    LevelArea *areas;
    LevelRole *roles; /* for each set of sprites */
} Level;

/* The level of any map. One without layers of its own has the layer "terrain", over one for each
 * map that lies under it. */
const Level *level_of(const TileMap *map, Arena *arena);

/* Where an object stands, in the pixels of the map's tiles. */
Point level_place(const TileMap *map, const LevelObject *object);

/* The box of an object's body, from its pivot. It is empty for one with no body. */
Rect level_body_box(const TileMap *map, const LevelObject *object);

/* Where an area lies, in the same pixels. */
Rect level_area_box(const TileMap *map, const LevelArea *area);

/* The first frame of a tile, among those of the map's source. */
int level_frame(const TileMap *map, int set, int tile);

/* As tilemap_paint(), for the map's level_of(). */
void level_paint(const TileMap *map, const Level *level, const Import *tiles, int step,
                 const Canvas *canvas, const Workspace *work);
