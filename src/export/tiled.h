/* Tiled's tilesets and maps, in XML and in JSON. */
#pragma once

#include "sheet/level.h"
#include "sheet/sheet.h"

/* A grid that fills an image. A tile's id is the number of its cell. */
typedef struct {
    const Sheet *sheet;
    const TileSet *set;
    const Grid *grid;
    const char *name;
    const char *image;
    int image_width, image_height, margin;
    const char *file; /* as a map refers to it */
    uint32_t first_gid;
} TiledSet;

/* The id of a tile's frame number `step`. */
int tiled_id(const TiledSet *tiles, const Tile *tile, int step);
const Frame *tiled_frame(const TiledSet *tiles, const Tile *tile, int step);

/* Tiled draws a tile from its cell's bottom left, moved by this. */
Point tiled_offset(const TiledSet *tiles);

enum {
    WANG_SLOTS = 8
};

typedef struct {
    const char *name;
    Color color;
} WangColor;

/* What Tiled calls a terrain set. */
typedef struct {
    const char *name;
    const char *type;
    int terrain;
    WangColor colors[2]; /* the terrain, and perhaps the ground */
    int color_count;
} WangSet;

/* Returns how many there are. */
int tiled_wang_sets(const TileSet *set, Arena *arena, WangSet **sets);

/* The colours around a tile, counted from 1. False if it has no place in the terrain set. */
bool tiled_wang_id(const TileSet *set, const WangSet *wang, const Tile *tile, int id[WANG_SLOTS]);

typedef struct {
    const TileMap *map;
    const Level *level;
    const TiledSet *sets; /* one for each tile set of the map's source */
    int set_count;
} TiledMap;

/* What a map stores for a cell. */
uint32_t tiled_gid(const TiledMap *map, LevelCell cell);

enum {
    TILED_PROPERTIES_MAX = 7
};

typedef struct {
    const char *name;
    const char *text; /* NULL for a number */
    int number;
} TiledProperty;

/* A tile object, whose tileset's offset puts its pivot on the box's x and y. With no `gid` it is a
 * rectangle. */
typedef struct {
    const char *name, *type;
    Rect box;
    uint32_t gid;
    int id;
    TiledProperty properties[TILED_PROPERTIES_MAX + 1]; /* they end at one with no name */
} TiledObject;

typedef struct {
    const char *name;
    TiledObject *objects;
    int count;
} TiledObjectLayer;

enum {
    TILED_OBJECT_LAYERS = 2
};

/* The layers "objects" and "areas" of a level. */
void tiled_object_layers(const TiledMap *map, Arena *arena,
                         TiledObjectLayer layers[TILED_OBJECT_LAYERS]);

Text tiled_tsx(const TiledSet *tiles, Arena *arena);

/* The map refers to the tilesets' files. */
Text tiled_tmx(const TiledMap *tiled, Arena *arena);

/* The tilesets are embedded, as Phaser needs. */
Text tiled_tmj(const TiledMap *tiled, Arena *arena);
