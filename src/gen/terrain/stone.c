/* Cobbles: the cells around points on a shaken lattice. Points on a border are the same in every
 * tile, so the stones there run on into any neighbour. */
#include <limits.h>
#include <stdlib.h>

#include "gen/terrain/materials.h"

static const double STONE_SIZE = 5.5;    /* in units */
static const double SHAKE = 0.36;        /* of a lattice cell */
static const double MERGED_SHARE = 0.45; /* larger slabs hide the lattice */
static const double REACH = 0.66;        /* of a lattice cell: rounds off the corners of a stone */

typedef struct {
    int x, y; /* in quarters of a pixel, so that distances are exact */
    int step; /* of the ramp */
    bool is_laid;
    int whole; /* the cobble that this one is a part of, which is most often itself */
} Cobble;

typedef struct {
    const Piece *piece;
    int cells; /* along a side; there is one more cobble */
    Cobble *cobbles;
} Paving;

static Cobble cobble_at(const Piece *piece, int column, int row, int cells)
{
    bool on_side = column % cells == 0;
    bool on_end = row % cells == 0;
    bool is_shared = on_side || on_end;
    Stream stream = is_shared ? stream_named(piece->look->seed, "border stones")
                              : piece_stream(piece, "stones");
    int key = row % cells * cells + column % cells;
    double shake = is_shared && piece->look->layout->rotates ? 0 : SHAKE;
    double scale = 4.0 * (piece->size - 1) / cells;
    Cobble cobble = {
        round_int(scale * (column + !on_side * random_real(stream, key, 0, -shake, shake))),
        round_int(scale * (row + !on_end * random_real(stream, key, 1, -shake, shake))), BASE_STEP,
        false, row * (cells + 1) + column};
    double roll = random_unit(stream, key, 2);
    if (!is_shared && roll < 0.5 * piece->look->density) {
        cobble.step += roll < 0.3 * piece->look->density ? 1 : -1;
    } else if (!is_shared && roll > 1 - MERGED_SHARE) {
        const int neighbours[] = {-1, 1, -cells - 1, cells + 1};
        cobble.whole += neighbours[random_int(stream, key, 3, 0, 3)];
    }
    cobble.is_laid = piece->depth[(cobble.y + 2) / 4 * piece->size + (cobble.x + 2) / 4] > 0.5;
    return cobble;
}

/* A pixel on a border belongs to one of that border's own stones. */
static const Cobble *nearest_cobble(const Paving *paving, int x, int y, int *distance)
{
    int last = paving->piece->size - 1;
    int left = x * paving->cells / last;
    int top = y * paving->cells / last;
    const Cobble *nearest = &paving->cobbles[top * (paving->cells + 1) + left];
    *distance = INT_MAX;
    for (int row = top; row <= top + (y > 0 && y < last); row++) {
        for (int column = left; column <= left + (x > 0 && x < last); column++) {
            const Cobble *cobble = &paving->cobbles[row * (paving->cells + 1) + column];
            int own = (cobble->x - 4 * x) * (cobble->x - 4 * x) +
                      (cobble->y - 4 * y) * (cobble->y - 4 * y);
            if (own < *distance) {
                *distance = own;
                nearest = cobble;
            }
        }
    }
    const Cobble *whole = &paving->cobbles[nearest->whole];
    return whole->is_laid == nearest->is_laid ? whole : nearest;
}

/* Whether a place along a border lies between two stones. This reads the same from either end, as
 * the borders of tiles that are turned must. */
static bool is_midway(const Paving *paving, int at)
{
    int last = paving->piece->size - 1;
    return abs(2 * (at * paving->cells % last) - last) <= paving->cells;
}

static void lay_stones(const Paving *paving)
{
    const Piece *piece = paving->piece;
    const Look *look = piece->look;
    int size = piece->size;
    const Cobble **owners = ARENA_ARRAY(piece->scratch, const Cobble *, size *size);
    int *distances = ARENA_ARRAY(piece->scratch, int, size *size);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            owners[y * size + x] = nearest_cobble(paving, x, y, &distances[y * size + x]);
        }
    }
    double reach = 4 * REACH * size / paving->cells;
    /* Where there is room, the edge goes round whole stones. */
    bool follows_stones =
        paving->cells > 2 && !look->side_view && look->layout->match != MATCH_SIDES;
    for (int y = 0; y < size; y++) {
        const Cobble **row = &owners[y * size];
        const Cobble **below = &owners[piece_step(piece, y, 1) * size];
        const Cobble **above = &owners[piece_step(piece, y, -1) * size];
        for (int x = 0; x < size; x++) {
            const Cobble *own = row[x];
            double depth = piece->depth[y * size + x];
            bool is_gap = distances[y * size + x] > reach * reach;
            if (follows_stones ? (own->is_laid && (depth > 1 || !is_gap)) || depth > size / 3
                               : depth > 0) {
                bool is_joint =
                    is_gap || (look->layout->rotates && !piece_is_inner(piece, x, y)
                                   ? is_midway(paving, x % (size - 1) ? x : y)
                                   : row[piece_step(piece, x, 1)] != own || below[x] != own);
                bool is_bevel = above[x] != own && !look->layout->rotates;
                *piece_at(piece, x, y) =
                    ink_of(piece->ramp,
                           is_joint ? min_int(2, own->step - 1) - is_gap : own->step + is_bevel);
            }
        }
    }
}

void paint_stone(const Piece *piece)
{
    if (piece->is_bare) {
        piece_flood(piece, piece->depth, 0, ink_of(piece->ramp, BASE_STEP));
    } else {
        int cells = max_int(1, round_int(piece->size / (STONE_SIZE * max_real(piece->unit, 0.7))));
        Paving paving = {piece, cells,
                         ARENA_ARRAY(piece->scratch, Cobble, (cells + 1) * (cells + 1))};
        for (int i = 0; i < (cells + 1) * (cells + 1); i++) {
            paving.cobbles[i] = cobble_at(piece, i % (cells + 1), i / (cells + 1), cells);
        }
        lay_stones(&paving);
    }
    shade_rim(piece, (Rim){4, -1, 1, 1, -1});
}
