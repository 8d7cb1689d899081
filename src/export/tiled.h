/* Tiled's tilesets and maps, in XML and in JSON. */
#pragma once

#include "sheet/sheet.h"
#include "sheet/tilemap.h"

/* A grid that fills an image. A tile's id is the number of its cell. */
typedef struct {
    const Sheet *sheet;
    const TileSet *set;
    const Grid *grid;
    const char *name;
    const char *image;
    int image_width, image_height, margin;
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

/* What a map stores for a cell. */
uint32_t tiled_gid(const TiledSet *tiles, MapCell cell);

/* A file's name as Tiled must be given it, which takes what stands before a colon for a URL's
 * scheme. */
const char *tiled_reference(Arena *arena, const char *file);

Text tiled_tsx(const TiledSet *tiles, Arena *arena);

/* The map refers to the tileset in the file `tsx`. */
Text tiled_tmx(const TileMap *map, const TiledSet *tiles, const char *tsx, Arena *arena);

/* The tileset is embedded, as Phaser needs. */
Text tiled_tmj(const TileMap *map, const TiledSet *tiles, Arena *arena);
