#include "gen/terrain/rim.h"

/* Inks the pixels that have none at an offset along one axis, unless `step` is negative. From a
 * border one sees only along it, but pinched tiles reach their open sides, and nothing lies beyond
 * those. */
static void ink_rim(const Piece *piece, int across, int down, int step)
{
    if (step < 0) {
        return;
    }
    int size = piece->size;
    int side = down ? (down < 0 ? MASK_N : MASK_S) : across < 0 ? MASK_W : MASK_E;
    bool is_open = look_is_pinched(piece->look) && !(piece->mask & side);
    Ink ink = ink_of(piece->ramp, step);
    for (int y = 0; y < size; y++) {
        Ink *row = piece_at(piece, 0, y);
        Ink near[TILE_SIZE_MAX] = {0};
        if (across) {
            memcpy(near + 1, row + 1 + across, (size_t)size - 2);
            near[0] = side != MASK_W || !is_open;
            near[size - 1] = side != MASK_E || !is_open;
        } else if (!is_open || (y + down >= 0 && y + down < size)) {
            memcpy(near, piece_at(piece, 0, piece_step(piece, y, down)), (size_t)size);
        }
        for (int x = 0; x < size; x++) {
            Ink own = row[x];
            Ink rimmed = near[x] ? own : ink;
            row[x] = own ? rimmed : own;
        }
    }
}

void shade_rim(const Piece *piece, Rim rim)
{
    if (piece->is_fill) {
        return;
    }
    if (piece->look->layout->rotates) {
        rim = (Rim){rim.bottom, rim.bottom, rim.bottom, rim.bottom, -1};
    }
    ink_rim(piece, 0, piece_length(piece, 1) + 1, rim.lip);
    ink_rim(piece, -1, 0, rim.left);
    ink_rim(piece, 1, 0, rim.right);
    ink_rim(piece, 0, -1, rim.top);
    ink_rim(piece, 0, 1, rim.bottom);
}

void cast_shadow(const Piece *piece, double halo, Ink shade, const Canvas *window)
{
    int length = piece_length(piece, 1);
    Depth least = depth_of(halo > 0 ? -halo : 2 * TILE_SIZE_MAX);
    int last = piece->size - 1;
    for (int y = 0; y <= last; y++) {
        Ink *row = canvas_row(window, y);
        const Depth *depth = &piece->depth[y * piece->size];
        const Ink *own = piece_at(piece, 0, y);
        const Ink *above = piece_at(piece, 0, piece_step(piece, y, -1));
        const Ink *far_above = piece_at(piece, 0, piece_step(piece, y, -length));
        for (int x = 0; x <= last; x++) {
            Ink under = row[x];
            row[x] = (above[x] | far_above[x] | (depth[x] > least)) ? shade : under;
        }
        for (int x = 1; x < last; x++) {
            Ink under = row[x];
            row[x] = own[x - 1] ? shade : under;
        }
    }
}
