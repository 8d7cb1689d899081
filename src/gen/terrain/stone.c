/* Flagstones: the cells around points on a shaken lattice. Points on a border are the same in
 * every tile, so the stones there run on into any neighbour. */
#include "gen/terrain/materials.h"

static const double STONE_SIZE = 7; /* in units */
static const double SHAKE = 0.33;   /* of a lattice cell */

typedef struct {
    Point at;
    int step; /* of the ramp; negative for a stone that has sunk under its neighbours */
} Flag;

static Flag flag_at(const Piece *piece, int column, int row, int cells)
{
    bool on_side = column % cells == 0;
    bool on_end = row % cells == 0;
    bool rotates = piece->look->layout->rotates;
    Stream stream = on_side || on_end ? stream_named(piece->look->seed, "border stones")
                                      : piece_stream(piece, "stones");
    int key = row % cells * cells + column % cells;
    Point at = {column, row};
    if (!rotates || !(on_side || on_end)) {
        at.x += on_side ? 0 : random_real(stream, key, 0, -SHAKE, SHAKE);
        at.y += on_end ? 0 : random_real(stream, key, 1, -SHAKE, SHAKE);
    }
    double scale = (piece->size - 1.0) / cells;
    Flag flag = {{at.x * scale, at.y * scale}, BASE_STEP};
    if (!on_side && !on_end) {
        double roll = random_unit(stream, key, 2) / max_real(0.01, piece->look->density);
        flag.step += roll < 0.35 ? 1 : roll < 0.7 ? -1 : 0;
    }
    return flag;
}

/* A pixel on a border belongs to one of that border's own stones. */
static int nearest_flag(const Piece *piece, const Flag *flags, int cells, int x, int y)
{
    int last = piece->size - 1;
    int left = x * cells / last;
    int top = y * cells / last;
    int nearest = 0;
    double least = 1e9;
    for (int row = top; row <= top + (y % last != 0); row++) {
        for (int column = left; column <= left + (x % last != 0); column++) {
            Point at = flags[row * (cells + 1) + column].at;
            double across = fabs(at.x - x);
            double down = fabs(at.y - y);
            double distance = round_int(64 * (across * across + down * down));
            if (distance < least) {
                least = distance;
                nearest = row * (cells + 1) + column;
            }
        }
    }
    return nearest;
}

static void lay_stones(const Piece *piece)
{
    int size = piece->size;
    int cells = max_int(1, round_int(size / (STONE_SIZE * max_real(piece->unit, 0.6))));
    Flag *flags = ARENA_ARRAY(piece->scratch, Flag, (cells + 1) * (cells + 1));
    for (int i = 0; i < (cells + 1) * (cells + 1); i++) {
        flags[i] = flag_at(piece, i % (cells + 1), i / (cells + 1), cells);
    }
    int *owners = ARENA_ARRAY(piece->scratch, int, size *size);
    for (int i = 0; i < size * size; i++) {
        owners[i] = nearest_flag(piece, flags, cells, i % size, i / size);
    }
    bool is_lit = !piece->look->layout->rotates;
    for (int y = 0; y < size; y++) {
        const int *row = &owners[y * size];
        const int *below = &owners[piece_step(piece, y, 1) * size];
        const int *above = &owners[piece_step(piece, y, -1) * size];
        for (int x = 0; x < size; x++) {
            int own = row[x];
            bool is_joint = row[piece_step(piece, x, 1)] != own || below[x] != own;
            bool is_bevel = above[x] != own;
            int step = is_joint || (is_bevel && !is_lit) ? 2 - (flags[own].step < BASE_STEP)
                                                         : flags[own].step + is_bevel;
            if (*piece_at(piece, x, y)) {
                *piece_at(piece, x, y) = ink_of(piece->ramp, step);
            }
        }
    }
}

void paint_stone(const Piece *piece)
{
    piece_flood(piece, piece->depth, 0, ink_of(piece->ramp, BASE_STEP));
    if (!piece->is_bare) {
        lay_stones(piece);
    }
    shade_rim(piece, (Rim){4, 4, 1, 0, 1});
}
