/* Cobbles: the cells around points on a staggered and shaken lattice. Points on a border are the
 * same in every tile, so the stones there run on into any neighbour. */
#include <stdlib.h>

#include "gen/terrain/materials.h"

static const double STONE_SIZE = 7; /* in units */
static const double SHAKE = 0.2;    /* of a lattice cell, as are the next three */
static const double STAGGER = 0.2;  /* how far neighbours are pushed out of line */
static const double SPREAD = 0.36;  /* of small stones from their knot */
static const double REACH = 0.74;   /* rounds off the corners of a stone */

enum {
    QUARTERS = 4,      /* in a pixel */
    PARTS_MAX = 3,     /* small stones in place of one */
    SPLIT_CELL_MIN = 7 /* pixels that a lattice cell needs for that */
};

typedef struct {
    int x, y; /* in quarters of a pixel, so that distances are exact */
    int step; /* of the ramp */
    bool is_laid;
    Rect room; /* the pixels that it may take */
} Cobble;

typedef struct {
    const Piece *piece;
    int cells; /* along a side; there is one more cobble */
    Cobble *cobbles;
    int count;
    uint8_t *owners;     /* of each pixel: the nearest cobble */
    uint16_t *distances; /* to that, squared */
} Paving;

/* A pixel on a border belongs to one of that border's own stones. */
static int room_start(int knot, int cells, int last)
{
    return knot == 0 ? 0 : max_int(1, (2 * knot - 3) * last / (2 * cells));
}

/* The place is in quarters of a pixel. */
static bool is_paved(const Piece *piece, int x, int y)
{
    return piece->depth[y / QUARTERS * piece->size + x / QUARTERS] > PIXEL / 2;
}

static Cobble cobble_at(const Paving *paving, int column, int row)
{
    const Piece *piece = paving->piece;
    const Look *look = piece->look;
    int cells = paving->cells;
    int last = piece->size - 1;
    bool on_side = column % cells == 0;
    bool on_end = row % cells == 0;
    bool is_shared = on_side || on_end;
    Stream stream =
        is_shared ? stream_named(look->seed, "border stones") : piece_stream(piece, "stones");
    int key = row % cells * cells + column % cells;
    double scale = (double)QUARTERS * last / cells;
    double shake = is_shared && look->layout->rotates ? 0 : scale;
    Cobble cobble = {
        round_int(scale * column) + round_int(shake * ((row % cells % 2 ? STAGGER : -STAGGER) +
                                                       random_real(stream, key, 0, -SHAKE, SHAKE))),
        round_int(scale * row) + round_int(shake * ((column % cells % 2 ? -STAGGER : STAGGER) +
                                                    random_real(stream, key, 1, -SHAKE, SHAKE))),
        .step = BASE_STEP};
    cobble.is_laid = is_paved(piece, on_side ? QUARTERS * column / cells * last : cobble.x,
                              on_end ? QUARTERS * row / cells * last : cobble.y);
    int left = room_start(column, cells, last);
    int top = room_start(row, cells, last);
    cobble.room = (Rect){left, top, piece->size - room_start(cells - column, cells, last) - left,
                         piece->size - room_start(cells - row, cells, last) - top};
    return cobble;
}

/* Gives a cobble the pixels that are nearer to it than to those before. */
static void add_cobble(Paving *paving, Cobble cobble)
{
    uint8_t number = (uint8_t)paving->count++;
    paving->cobbles[number] = cobble;
    Rect room = cobble.room;
    for (int y = room.y; y < room.y + room.height; y++) {
        uint8_t *owners = &paving->owners[y * paving->piece->size];
        uint16_t *distances = &paving->distances[y * paving->piece->size];
        int down = cobble.y - QUARTERS * y;
        for (int x = room.x; x < room.x + room.width; x++) {
            int16_t across = (int16_t)(cobble.x - QUARTERS * x);
            uint16_t own = (uint16_t)(across * across + down * down);
            uint16_t best = distances[x];
            uint8_t owner = owners[x];
            owners[x] = own < best ? number : owner;
            distances[x] = own < best ? own : best;
        }
    }
}

/* Within a tile, a knot of the lattice may hold a few small stones, and of other tones. */
static void add_knot(Paving *paving, int column, int row)
{
    const Piece *piece = paving->piece;
    Cobble whole = cobble_at(paving, column, row);
    if (column % paving->cells == 0 || row % paving->cells == 0) {
        add_cobble(paving, whole);
        return;
    }
    Stream stream = stream_branch(piece_stream(piece, "parts"), row * paving->cells + column);
    bool has_room = piece->size >= SPLIT_CELL_MIN * paving->cells;
    int parts = has_room ? max_int(1, random_int(stream, 0, 0, 0, PARTS_MAX)) : 1;
    double spread = parts > 1 ? SPREAD * QUARTERS * (piece->size - 1) / paving->cells : 0;
    /* A large odd stone in the middle of many tiles would mark out the grid. */
    double odd_share = (parts > 1 || paving->cells > 2 ? 0.3 : 0.1) * piece_busyness(piece);
    for (int i = 0; i < parts; i++) {
        Cobble part = whole;
        double turns = random_unit(stream, 0, 1) + (double)i / parts;
        part.x += round_int(spread * cos_turns(turns));
        part.y += round_int(spread * sin_turns(turns));
        part.is_laid = is_paved(piece, part.x, part.y);
        double roll = random_unit(stream, i, 2);
        part.step += roll < 0.7 * odd_share ? 1 : roll < odd_share ? -1 : 0;
        add_cobble(paving, part);
    }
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
    bool rotates = look->layout->rotates;
    double reach = QUARTERS * REACH * size / paving->cells;
    int gap = floor_int(reach * reach);
    Ink darkest = ink_of(piece->ramp, 0);
    /* The edge goes round whole stones where there is room, which a lone tile lacks. */
    bool follows_stones =
        piece->mask && !look->side_view && !look_is_pinched(look) && !look->layout->quartered;
    int shallowest = follows_stones ? -look->inset * PIXEL * 2 / 3 : 0;
    int deepest = follows_stones ? size * PIXEL / 5 : 0;
    for (int y = 0; y < size; y++) {
        const uint8_t *row = &paving->owners[y * size];
        const uint8_t *below = &paving->owners[piece_step(piece, y, 1) * size];
        const uint8_t *above = &paving->owners[piece_step(piece, y, -1) * size];
        const Depth *depth = &piece->depth[y * size];
        const uint16_t *distances = &paving->distances[y * size];
        Ink *inks = piece_at(piece, 0, y);
        for (int x = 0; x < size; x++) {
            const Cobble *own = &paving->cobbles[row[x]];
            bool is_gap = distances[x] > gap;
            if (depth[x] >
                (own->is_laid ? (is_gap ? min_int(PIXEL, deepest) : shallowest) : deepest)) {
                bool is_joint = is_gap | (rotates && !piece_is_inner(piece, x, y)
                                              ? is_midway(paving, x % (size - 1) ? x : y)
                                              : (row[x + (x > 0 && x < size - 1)] != row[x]) |
                                                    (below[x] != row[x]));
                bool is_bevel = (above[x] != row[x]) & !rotates;
                inks[x] = (Ink)(darkest + (is_joint ? min_int(2, own->step - 1) - is_gap
                                                    : own->step + is_bevel));
            }
        }
    }
}

static void pave(const Piece *piece)
{
    int pixels = piece->size * piece->size;
    int cells = max_int(2, round_int(piece->size / (STONE_SIZE * max_real(piece->unit, 0.6))));
    Paving paving = {piece, cells,
                     ARENA_ARRAY(piece->scratch, Cobble, PARTS_MAX * (cells + 1) * (cells + 1)),
                     .owners = ARENA_ARRAY(piece->scratch, uint8_t, pixels),
                     .distances = ARENA_ARRAY(piece->scratch, uint16_t, pixels)};
    for (int i = 0; i < pixels; i++) {
        paving.distances[i] = UINT16_MAX;
    }
    for (int i = 0; i < (cells + 1) * (cells + 1); i++) {
        add_knot(&paving, i % (cells + 1), i / (cells + 1));
    }
    lay_stones(&paving);
}

void paint_stone(const Piece *piece)
{
    if (piece->is_bare) {
        piece_flood(piece, piece->depth, 0, ink_of(piece->ramp, BASE_STEP));
    } else {
        pave(piece);
    }
    shade_rim(piece, (Rim){4, -1, 1, 1, -1});
}
