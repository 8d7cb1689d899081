/* Frames that are laid on a map: which tile fits which neighbours, and what it collides as. */
#pragma once

#include "raster/affine.h"

/* A set bit says that the neighbour on that side is of the same terrain. */
enum {
    MASK_N = 1,
    MASK_NE = 2,
    MASK_E = 4,
    MASK_SE = 8,
    MASK_S = 16,
    MASK_SW = 32,
    MASK_W = 64,
    MASK_NW = 128,
    MASK_SIDES = MASK_N | MASK_E | MASK_S | MASK_W,
    MASK_CORNERS = MASK_NE | MASK_SE | MASK_SW | MASK_NW,
    MASK_COUNT = 256,
};

/* Which bits of a mask tell tiles apart. */
typedef enum {
    MATCH_BLOB,    /* sides, and the corners between two set sides: 47 masks */
    MATCH_SIDES,   /* 16 masks */
    MATCH_CORNERS, /* 16 masks; a bit is the terrain at that corner of the tile itself */
} TileMatch;

typedef struct {
    const char *name;
    TileMatch match;
    Color color;  /* stands for it in an editor */
    bool is_tone; /* it only shades wide fields of another terrain, or of TERRAIN_GROUND: */
    int over;
} Terrain;

enum {
    TERRAIN_NONE = -1,   /* a tile that is placed by hand */
    TERRAIN_GROUND = -2, /* the fill for cells that have no terrain */
};

typedef struct {
    int frame;       /* counted from the set's first frame */
    int frame_count; /* above 1, the tile plays that many consecutive frames */
    int terrain;     /* a position in the set's terrains, or one of the two above */
    int mask;
    double weight;          /* among the tiles that fit the same cell */
    const Point *collision; /* a polygon, in pixels from the top left of the map cell */
    int collision_count;
    bool one_way;
} Tile;

/* Consecutive frames of one size that stay one untrimmed grid; Frame.cell places each. The frames
 * of an animated tile lie a constant number of cells apart. */
typedef struct {
    const char *name;
    int first_frame, frame_count;
    int columns, rows;
    int tile_width, tile_height; /* of a map cell; a frame with an overhang is larger */
    int offset_x, offset_y;      /* where the map cell's top left lies in a frame */
    bool exact;                  /* an engine fixes the layout, so no gaps may be added */
    bool rotates;                /* a tile also serves the masks that it can be turned to */
    const Terrain *terrains;
    int terrain_count;
    const Tile *tiles;
    int tile_count;
} TileSet;

/* Clears the bits of `mask` that `match` does not tell apart. */
int mask_reduce(int mask, TileMatch match);

/* Turned clockwise by quarter turns. */
static inline int mask_turn(int mask, int turns)
{
    int bits = 2 * wrap_int(turns, 4);
    return (mask << bits | mask >> (8 - bits)) & 0xff;
}

/* The mask of a tile after a flip or a quarter turn. */
int mask_transform(int mask, Affine affine);

/* The quarter turns that make `tile` fit a reduced `mask`, or -1 if it cannot. */
int tile_fit(const TileSet *set, const Tile *tile, int mask);
