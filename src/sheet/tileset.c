#include "sheet/tileset.h"

int mask_reduce(int mask, TileMatch match)
{
    int sides = mask & MASK_SIDES;
    if (match == MATCH_BLOB) {
        return sides | (mask & (sides & mask_turn(sides, -1)) << 1);
    }
    return match == MATCH_SIDES ? sides : mask & MASK_CORNERS;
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
