#include "gen/terrain/layouts.h"

const char *const layout_names[] = {LAYOUT_NAMES, NULL};

/* clang-format off */
static const int blob47[] = {
    16, 20, 84, 80, 213,  92, 116,  87, 28, 125,     124, 112,
    17, 21, 85, 81,  29, 127, 253, 113, 31, 119, NO_MASK, 245,
     1,  5, 69, 65,  23, 223, 247, 209, 95, 255,     221, 241,
     0,  4, 68, 64, 117,  71, 197,  93,  7, 199,     215, 193,
};

static const int blob47_cr31[] = {
     0,   4,  92, 124, 116,  80,   0,
    16,  20,  87, 223, 241,  21,  64,
    29, 117,  85,  71, 221, 125, 112,
    31, 253, 113,  28, 127, 247, 209,
    23, 199, 213,  95, 255, 245,  81,
     5,  84,  93, 119, 215, 193,  17,
     0,   1,   7, 197,  69,  68,  65,
};

static const int gamemaker[] = {
    NO_MASK, 255, 127, 253, 125, 247, 119, 245,
        117, 223,  95, 221,  93, 215,  87, 213,
         85,  31,  29,  23,  21, 124, 116,  92,
         84, 241, 209, 113,  81, 199,  71, 197,
         69,  17,  68,  28,  20, 112,  80, 193,
         65,   7,   5,  16,   4,   1,  64,   0,
};

static const int rpgmaker[] = {
     0,  85,
    28, 112,
     7, 193,
};

static const int edge16[] = {
    16, 20, 84, 80,
    17, 21, 85, 81,
     1,  5, 69, 65,
     0,  4, 68, 64,
};

static const int corner16[] = {
         32,  10, 168,  40,
        136,  42, 170, 162,
          2, 130, 138, 160,
    NO_MASK,   8,  34, 128,
};
/* clang-format on */

/* No neighbour, one, two adjacent, two opposite, three, four. */
static const int six[] = {0, 1, 5, 17, 21, 85};

const TileLayout tile_layouts[] = {
    [LAYOUT_BLOB47] = {12, 4, blob47, MATCH_BLOB, .ground = {10, 1, 1, 1}},
    [LAYOUT_BLOB47_CR31] = {7, 7, blob47_cr31, MATCH_BLOB, .ground = {0, 7, 1, 1}},
    [LAYOUT_GAMEMAKER] = {8, 6, gamemaker, MATCH_BLOB, .ground = {0, 6, 1, 1}},
    [LAYOUT_RPGMAKER] = {2, 3, rpgmaker, MATCH_BLOB, .ground = {0, 3, 2, 3}, .exact = true,
                         .quartered = true},
    [LAYOUT_EDGE16] = {4, 4, edge16, MATCH_SIDES, .ground = {0, 4, 1, 1}},
    [LAYOUT_CORNER16] = {4, 4, corner16, MATCH_CORNERS, .ground = {0, 3, 1, 1}},
    [LAYOUT_SIX] = {6, 1, six, MATCH_SIDES, .ground = {0, 1, 1, 1}, .rotates = true},
};

const Corner tile_corners[] = {
    {MASK_NW, MASK_W, MASK_N, 0, 0},
    {MASK_NE, MASK_E, MASK_N, 1, 0},
    {MASK_SE, MASK_E, MASK_S, 1, 1},
    {MASK_SW, MASK_W, MASK_S, 0, 1},
};

int block_quarter(int mask, Corner corner)
{
    bool beside = mask & corner.beside;
    bool above = mask & corner.above;
    if (beside && above && !(mask & corner.bit)) {
        return corner.y * BLOCK_QUARTER_COLUMNS + 2 + corner.x;
    }
    int column = beside ? 2 - corner.x : 3 * corner.x;
    int row = above ? 4 - corner.y : 2 + 3 * corner.y;
    return row * BLOCK_QUARTER_COLUMNS + column;
}
