/* Where each mask lies in the sheets that engines and editors expect. */
#pragma once

#include "sheet/tileset.h"

#define LAYOUT_NAMES "blob47", "blob47_cr31", "gamemaker", "rpgmaker", "edge16", "corner16", "six"

typedef enum {
    LAYOUT_BLOB47,
    LAYOUT_BLOB47_CR31,
    LAYOUT_GAMEMAKER,
    LAYOUT_RPGMAKER,
    LAYOUT_EDGE16,
    LAYOUT_CORNER16,
    LAYOUT_SIX,
    LAYOUT_COUNT
} LayoutKind;

enum {
    MASK_FULL = MASK_COUNT - 1,
    NO_MASK = -1 /* a cell without terrain */
};

typedef struct {
    int columns, rows;
    const int *masks; /* row by row */
    TileMatch match;
    Rect ground;    /* the cells of a drawn ground, which may lie below the others */
    bool exact;     /* as in TileSet */
    bool rotates;   /* as in TileSet */
    bool quartered; /* a map's tiles are put together from quarters of these */
} TileLayout;

extern const char *const layout_names[LAYOUT_COUNT + 1];
extern const TileLayout tile_layouts[LAYOUT_COUNT];

/* The largest radius that the outer corners of a tile have room for, in tiles. */
static inline double mask_corner_room(const TileLayout *layout, int mask)
{
    return mask & (MASK_W | MASK_E) && mask & (MASK_N | MASK_S) && !layout->quartered ? 1 : 0.5;
}

/* A corner of a tile: its own bit, and the two sides that meet there. */
typedef struct {
    int bit, beside, above;
    int x, y; /* 0 or 1 */
} Corner;

/* Clockwise from the top left. */
extern const Corner tile_corners[4];

enum {
    BLOCK_QUARTER_COLUMNS = 4
};

/* Which quarter of an RPG Maker block, counted along its rows, a tile shows at `corner`. */
int block_quarter(int mask, Corner corner);
