#include "sheet/tileset.h"

static int rotate_bits(int mask, int bits)
{
    return (mask << bits | mask >> (8 - bits)) & 0xff;
}

int mask_reduce(int mask, TileMatch match)
{
    int sides = mask & MASK_SIDES;
    if (match == MATCH_BLOB) {
        return sides | (mask & rotate_bits(sides, 1) & rotate_bits(sides, 7));
    }
    return match == MATCH_SIDES ? sides : mask & MASK_CORNERS;
}

int mask_turn(int mask, int turns)
{
    return rotate_bits(mask, 2 * wrap_int(turns, 4));
}

int tile_fit(const TileSet *set, const Tile *tile, int mask)
{
    for (int turns = 0; turns < (set->rotates ? 4 : 1); turns++) {
        if (mask_turn(tile->mask, turns) == mask) {
            return turns;
        }
    }
    return -1;
}
