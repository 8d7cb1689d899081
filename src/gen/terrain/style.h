/* What all the tiles of a set share, and the shapes and pictures that follow from it. A piece is a
 * tile, or a quarter of one where an engine cuts tiles up. Lengths are in pixels. */
#pragma once

#include "gen/terrain/tiling.h"

typedef struct {
    const TileLayout *layout;
    TerrainStyle terrain, ground;
    TerrainStyle rim, face; /* of a cliff. From the side, the back wall and the core. */
    bool side_view;
    int tile_size, inset;
    double raggedness, roundness; /* 0 to 1 */
    uint32_t seed;
    const float *outlines[MASK_COUNT]; /* a tile's depths before they are made ragged */
} TileStyle;

static inline bool style_has_ground(const TileStyle *style)
{
    return style->ground.material.name != NULL;
}

/* Whether its tiles know only their sides, and so have no inner corners. */
static inline bool style_is_pinched(const TileStyle *style)
{
    return style->layout->match == MATCH_SIDES;
}

static inline int style_piece_size(const TileStyle *style)
{
    return style->layout->quartered ? style->tile_size / 2 : style->tile_size;
}

/* The radius of lower corners from the side, in tiles. A top has to be walked on, while an
 * underside wears away. */
static inline double style_undercut(const TileStyle *style)
{
    return 2 * style->roundness;
}

/* A depth, rounded so that the two sides of a border agree exactly. */
static inline float outline_rounded(double depth)
{
    const int steps = 64; /* of a pixel */
    return (float)round_int(depth * steps) / (float)steps;
}

/* Fills in the outlines for the masks of its layout. */
void style_measure(TileStyle *style, Arena *arena, Pool *pool);

/* A piece of the tile `key`, with no edge yet. */
TerrainTile start_piece(const TerrainStyle *style, TileKey key, Rect area, bool is_fill,
                        Arena *scratch);

/* Gives `piece` the ragged edge that the tile `key` has within `area`. */
void style_shape_piece(const TileStyle *style, TileKey key, Rect area, TerrainTile *piece);

/* Paints a tile, with its ground, on a clear canvas. A `texture` of the canvas's size and form, if
 * there is one, takes the place of the material within its edge. */
void paint_tile(const TileStyle *style, TileKey key, const Canvas *texture, const Canvas *canvas,
                Arena *scratch);

/* The same for a tile of a tone, whose edge has the outlines of `shape`. */
void paint_tone_tile(const TileStyle *style, const TileStyle *shape, TileKey key,
                     const Canvas *canvas, Arena *scratch);

typedef void TilePainter(const TileStyle *style, TileKey key, const Canvas *canvas, Arena *scratch);

TilePainter paint_cliff_tile;  /* a plateau's top, or any part of a cliff */
TilePainter paint_side_part;   /* a slope, ceiling, platform, back wall, core or bare block */
TilePainter paint_liquid_tile; /* a pool, its deep water or its fall */
TilePainter paint_fence_tile, paint_bridge_tile;
