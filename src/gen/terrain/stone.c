/* Cobbles: the cells around points on a staggered and shaken lattice. Points on a border are the
 * same in every tile, so the stones there run on into any neighbour. */
#include <stdlib.h>

#include "gen/terrain/materials.h"
#include "gen/terrain/paving.h"
#include "gen/terrain/rim.h"
#include "gen/terrain/swatch.h"

static const double STONE_SIZE = 7;    /* in units */
static const double SHAKE = 0.2;       /* of a lattice cell, as are the next three */
static const double STAGGER = 0.2;     /* how far neighbours are pushed out of line */
static const double SPREAD = 0.36;     /* of small stones from their knot */
static const double REACH = 0.72;      /* rounds off the corners of a stone */
static const double SPARSE_GAIN = 1.4; /* of that, where every other knot is empty */

enum {
    PARTS_MAX = 3,       /* small stones in place of one */
    SPLIT_CELL_MIN = 7,  /* pixels that a lattice cell needs for that */
    RELIEF_CELL_MIN = 10 /* the same for a shaded side and a dark joint */
};

typedef struct {
    const Piece *piece;
    int cells; /* along a side; there is one more knot */
    Paving paving;
    bool is_laid[COBBLES_MAX]; /* of each cobble: whether its middle is on the terrain */
} Lattice;

/* A pixel on a border belongs to one of that border's own stones. */
static int room_start(int knot, int cells, int last)
{
    return knot == 0 ? 0 : max_int(1, (2 * knot - 3) * last / (2 * cells));
}

/* The place is in quarters of a pixel. */
static bool is_paved(const Piece *piece, int x, int y)
{
    return piece->is_fill || piece->depth[y / QUARTERS * piece->size + x / QUARTERS] > PIXEL / 2;
}

static Cobble cobble_at(const Lattice *lattice, int column, int row)
{
    const Piece *piece = lattice->piece;
    const Look *look = piece->look;
    int cells = lattice->cells;
    int last = piece->size - 1;
    bool on_side = column % cells == 0;
    bool on_end = row % cells == 0;
    bool is_shared = on_side || on_end;
    Stream stream =
        is_shared ? stream_named(look->seed, "border stones") : piece_stream(piece, "stones");
    int key = row % cells * cells + column % cells;
    double scale = (double)QUARTERS * last / cells;
    double shake = is_shared && look->layout->rotates ? 0 : scale;
    double reach = REACH * (piece->size < TINY_TILE ? SPARSE_GAIN : 1) * piece->size / cells;
    Cobble cobble = {
        round_int(scale * column) + round_int(shake * ((row % cells % 2 ? STAGGER : -STAGGER) +
                                                       random_real(stream, key, 0, -SHAKE, SHAKE))),
        round_int(scale * row) + round_int(shake * ((column % cells % 2 ? -STAGGER : STAGGER) +
                                                    random_real(stream, key, 1, -SHAKE, SHAKE))),
        .reach = round_int(QUARTERS * reach)};
    int left = room_start(column, cells, last);
    int top = room_start(row, cells, last);
    cobble.room = (Rect){left, top, piece->size - room_start(cells - column, cells, last) - left,
                         piece->size - room_start(cells - row, cells, last) - top};
    return cobble;
}

static void add_stone(Lattice *lattice, Cobble cobble, int step, bool is_laid)
{
    /* Small stones in full relief would make a floor too restless to walk on. */
    int relief = lattice->piece->size >= RELIEF_CELL_MIN * lattice->cells;
    const int steps[FACET_COUNT] = {2 - relief, 2 - relief, step - relief, step, step + 1};
    for (int facet = 0; facet < FACET_COUNT; facet++) {
        cobble.inks[facet] = piece_ink(lattice->piece, steps[facet]);
    }
    lattice->is_laid[lattice->paving.count] = is_laid;
    paving_add(&lattice->paving, cobble);
}

/* Within a tile, a knot of the lattice may hold a few small stones, and pale ones. */
static void add_knot(Lattice *lattice, int column, int row)
{
    const Piece *piece = lattice->piece;
    Cobble whole = cobble_at(lattice, column, row);
    bool on_side = column % lattice->cells == 0;
    bool on_end = row % lattice->cells == 0;
    if (on_side || on_end) {
        int far = QUARTERS * (piece->size - 1);
        add_stone(lattice, whole, BASE_STEP,
                  is_paved(piece, on_side ? far * (column > 0) : whole.x,
                           on_end ? far * (row > 0) : whole.y));
        return;
    }
    Stream stream = stream_branch(piece_stream(piece, "parts"), row * lattice->cells + column);
    bool has_room = piece->size >= SPLIT_CELL_MIN * lattice->cells;
    int parts = has_room ? max_int(1, random_int(stream, 0, 0, 0, PARTS_MAX)) : 1;
    double spread = parts > 1 ? SPREAD * QUARTERS * (piece->size - 1) / lattice->cells : 0;
    /* A large pale stone in the middle of many tiles would mark out the grid. */
    double pale_share = (parts > 1 || lattice->cells > 2 ? 0.22 : 0.08) * piece_busyness(piece);
    for (int i = 0; i < parts; i++) {
        Cobble part = whole;
        double turns = random_unit(stream, 0, 1) + (double)i / parts;
        part.x += round_int(spread * cos_turns(turns));
        part.y += round_int(spread * sin_turns(turns));
        int is_pale = random_chance(stream, i, 2, pale_share);
        add_stone(lattice, part, BASE_STEP + is_pale, is_paved(piece, part.x, part.y));
    }
}

/* Whether a place along a border lies between two stones. This reads the same from either end, as
 * the borders of tiles that are turned must. */
static bool is_midway(const Lattice *lattice, int at)
{
    int last = lattice->piece->size - 1;
    return abs(2 * (at * lattice->cells % last) - last) <= lattice->cells;
}

/* The borders of tiles that are turned have joints only midway between their knots. */
static void level_borders(const Lattice *lattice, uint8_t *facets)
{
    int size = lattice->piece->size;
    int last = size - 1;
    for (int at = 0; at < size; at++) {
        facets[at] = facets[last * size + at] = facets[at * size] = facets[at * size + last] =
            is_midway(lattice, at) ? FACET_JOINT : FACET_FLAT;
    }
}

static void lay_stones(const Lattice *lattice)
{
    const Piece *piece = lattice->piece;
    const Look *look = piece->look;
    const Paving *paving = &lattice->paving;
    uint8_t *facets = paving_facets(paving);
    if (look->layout->rotates) {
        level_borders(lattice, facets);
    }
    /* The edge goes round whole stones where there is room, which a lone tile lacks. */
    bool follows_stones = piece->mask && !look_is_pinched(look);
    int shallowest = follows_stones ? -look->inset * PIXEL * 2 / 3 : 0;
    int deepest = follows_stones ? piece->size * PIXEL / 5 : 0;
    for (int i = 0; i < piece->size * piece->size; i++) {
        int owner = paving->owners[i];
        int least = !lattice->is_laid[owner] ? deepest
                    : facets[i] == FACET_GAP ? min_int(PIXEL, deepest)
                                             : shallowest;
        piece->inks.pixels[i] = piece->is_fill || piece->depth[i] > least
                                    ? paving->cobbles[owner].inks[facets[i]]
                                    : INK_CLEAR;
    }
}

static void pave(const Piece *piece)
{
    int cells = max_int(2, round_int(piece->size / (STONE_SIZE * max_real(piece->unit, 0.6))));
    int knots = (cells + 1) * (cells + 1);
    Lattice lattice = {piece, cells, .paving = paving_new(piece, PARTS_MAX * knots)};
    for (int i = 0; i < knots; i++) {
        /* A tiny tile has room for a stone in its middle and one at its corners. */
        if (piece->size >= TINY_TILE || i % 2 == 0) {
            add_knot(&lattice, i % (cells + 1), i / (cells + 1));
        }
    }
    lay_stones(&lattice);
}

/* Quarters are too small to pave one by one, so they are cut from a whole tile. */
void weave_stone(const Piece *swatch)
{
    if (swatch->look->layout->quartered) {
        pave(swatch);
    }
}

void paint_stone(const Piece *piece)
{
    if (piece->is_bare || piece->look->layout->quartered) {
        piece_flood(piece, piece->depth, 0, piece_ink(piece, BASE_STEP));
        piece_lay_swatch(piece, piece_ink(piece, BASE_STEP));
    } else {
        pave(piece);
    }
    shade_rim(piece, (Rim){-1, 2, 1, 1, -1});
}
