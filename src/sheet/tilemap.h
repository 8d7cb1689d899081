/* Filling a map of tiles, and painting it. */
#pragma once

#include "base/random.h"
#include "sheet/import.h"
#include "sheet/map.h"

/* Which cells hold a terrain. Outside the grid there is none. */
typedef struct {
    const uint8_t *filled; /* row by row; not 0 where the terrain is */
    int columns, rows;
} TerrainGrid;

/* All cells are NO_TILE. */
TileMap *tilemap_new(Arena *arena, const Plan *source, int columns, int rows);

/* Chooses, by mask and weight, a tile of `terrain` for each filled cell of a grid of the map's
 * size, and a ground tile, if the set has one, for each cell that is still empty. A tile
 * is seldom laid beside itself, and the rarer ones gather in drifts. Under
 * MATCH_CORNERS the grid is the dual one: a cell's value lies at its tile's top left corner. Then
 * the set's tones are laid over wide fields, in broad patches. */
void tilemap_fill(TileMap *map, int terrain, TerrainGrid grid, Stream stream, Arena *scratch);

/* The size of the picture, with the tiles' overhang, and where the first cell lies in it. */
Rect tilemap_extent(const TileMap *map);

/* Makes the plan's frames pictures of `map`, for a generator that draws with tilemap_draw(). */
void tilemap_show(Plan *plan, const TileMap *map);
DrawFunction tilemap_draw;

/* Paints from the bottom row up, left to right, with animated tiles at their frame `step`.
 * `tiles` imports the map's source, and `canvas` has the size of tilemap_extent(). */
void tilemap_paint(const TileMap *map, const Import *tiles, int step, const Canvas *canvas,
                   const Workspace *work);
