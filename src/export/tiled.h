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

/* "mixed", "edge" or "corner" */
const char *tiled_wang_type(const Terrain *terrain);

/* The eight colours around a tile, "1,2,...", or NULL if it has no place in the terrain's set. */
const char *tiled_wang_id(const TileSet *set, const Tile *tile, int terrain, Arena *arena);

/* The map's cells, with commas between them and a line for each row. */
void tiled_add_cells(Text *text, const TileMap *map, const TiledSet *tiles);

Text tiled_tsx(const TiledSet *tiles, Arena *arena);

/* The map refers to the tileset in the file `tsx`. */
Text tiled_tmx(const TileMap *map, const TiledSet *tiles, const char *tsx, Arena *arena);

/* The tileset is embedded, as Phaser needs. */
Text tiled_tmj(const TileMap *map, const TiledSet *tiles, Arena *arena);
