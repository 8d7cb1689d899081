#include "sheet/tileset.h"

int mask_reduce(int mask, TileMatch match)
{
    int sides = mask & MASK_SIDES;
    if (match == MATCH_BLOB) {
        return sides | (mask & (sides & mask_turn(sides, -1)) << 1);
    }
    return match == MATCH_SIDES ? sides : mask & MASK_CORNERS;
}

int mask_transform(int mask, Affine affine)
{
    /* North is the first bit, and the others follow clockwise, or anticlockwise in a mirror. */
    Point north = affine_vector(affine, (Point){0, -1});
    int start = north.y < 0 ? 0 : north.x > 0 ? 2 : north.y > 0 ? 4 : 6;
    int step = affine_determinant(affine) < 0 ? -1 : 1;
    int moved = 0;
    for (int bit = 0; bit < 8; bit++) {
        moved |= (mask >> bit & 1) << wrap_int(start + step * bit, 8);
    }
    return moved;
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
