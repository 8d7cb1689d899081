/* The one drawing model of every layout and material. A piece is a tile, or a quarter of one where
 * an engine cuts tiles up. Its outermost pixels depend only on the terrain along that border, so
 * two pieces that may lie side by side show the same line of pixels there; everything within is
 * free to differ from piece to piece. */
#pragma once

#include "base/pool.h"
#include "base/random.h"
#include "gen/terrain/field.h"
#include "gen/terrain/tiling.h"

enum {
    TINY_TILE = 12 /* smaller tiles have room only for the simplest marks */
};

typedef enum {
    MATERIAL_GRASS,
    MATERIAL_DIRT,
    MATERIAL_SAND,
    MATERIAL_SNOW,
    MATERIAL_STONE,
    MATERIAL_WATER,
    MATERIAL_NONE
} Material;

/* What all the tiles of a set share. Lengths are in pixels. */
typedef struct {
    const TileLayout *layout;
    Material material, ground;
    Ramp ramp; /* of the material */
    bool side_view;
    int tile_size, frames;
    int inset, blade_height;
    double raggedness, roundness, density, flowers; /* 0 to 1 */
    uint32_t seed;
    const Depth *outlines[MASK_COUNT]; /* a tile's depths before they are made ragged */
    Share freedom[TILE_SIZE_MAX]; /* to differ from a neighbour, by the pixels from its border */
    const Canvas *swatches, *ground_swatches; /* by variant; the first then by frame */
} Look;

/* The places that details have taken. */
typedef struct {
    Rect *items;
    int count;
} Claims;

typedef struct {
    const Look *look;
    Canvas inks; /* square; clear where the material is absent */
    int size;
    double unit; /* the size of details: 1 for tiles of 16 pixels */
    Ramp ramp;
    int mask, variant;
    int kind;      /* the variant of the fill whose grain and amount of detail it has */
    int left, top; /* where it lies in its tile */
    double phase;  /* of the animation, from 0 up to 1 */
    bool is_fill;  /* it has no edge */
    bool is_bare;  /* only its edge is drawn, for a texture to fill */
    Stream stream;
    const Canvas *swatch; /* a whole tile of grain; see swatch.h */
    const Depth *depth;   /* of each pixel: its distance inside the edge, negative outside */
    const Share *free_x, *free_y; /* 0 at a border with a neighbour, rising to 1; not for a fill */
    Claims *claims;
    Arena *scratch;
} Piece;

/* Fills in `look->freedom`, and `look->outlines` for the masks of its layout. */
void look_measure(Look *look, Arena *arena, Pool *pool);

/* Whether its tiles know only their sides, and so have no inner corners. */
static inline bool look_is_pinched(const Look *look)
{
    return look->layout->match == MATCH_SIDES;
}

/* Whether only half a tile lies between an edge and a fill. */
static inline bool look_is_halved(const Look *look)
{
    return look->layout->quartered || look->layout->match == MATCH_CORNERS;
}

static inline int look_piece_size(const Look *look)
{
    return look->layout->quartered ? look->tile_size / 2 : look->tile_size;
}

/* The size of details: 1 for tiles of 16 pixels. */
static inline double look_unit(const Look *look)
{
    return look->tile_size <= 16 ? look->tile_size / 16.0 : 0.5 + look->tile_size / 32.0;
}

/* The radius of lower corners from the side, in tiles. A top has to be walked on, while an
 * underside wears away. */
static inline double look_undercut(const Look *look)
{
    return 2 * look->roundness;
}

/* The pixels outside an edge that are surely within its tile. */
static inline double look_margin(const Look *look)
{
    return look->layout->match == MATCH_CORNERS ? look->tile_size / 4.0
           : look_is_pinched(look)              ? 0
                                                : look->inset / 2.0;
}

/* The depth of a tile that has no edge, in pixels. */
double look_deepest(const Look *look);

/* As in Piece. */
int piece_kind(const Look *look, Shot shot);

/* `area` is the piece's square within the tile. A shot of the ground gives a piece of it. */
Piece piece_new(const Look *look, Shot shot, Rect area, Arena *scratch);

/* The corner of its tile that a quarter lies in. */
static inline Corner piece_corner(const Piece *piece)
{
    return tile_corners[piece->top ? 3 - (piece->left > 0) : piece->left > 0];
}

static inline Stream piece_stream(const Piece *piece, const char *name)
{
    return stream_named(piece->stream.key, name);
}

/* A length in pixels, at least 1, for one that suits tiles of 16. */
static inline int piece_length(const Piece *piece, double length)
{
    return max_int(1, round_int(length * piece->unit));
}

static inline bool piece_is_inner(const Piece *piece, int x, int y)
{
    return x > 0 && y > 0 && x < piece->size - 1 && y < piece->size - 1;
}

static inline bool piece_holds(const Piece *piece, Rect rect)
{
    return piece_is_inner(piece, rect.x, rect.y) &&
           piece_is_inner(piece, rect.x + rect.width - 1, rect.y + rect.height - 1);
}

static inline Rect piece_inner(const Piece *piece)
{
    return (Rect){1, 1, piece->size - 2, piece->size - 2};
}

static inline Ink piece_ink(const Piece *piece, int step)
{
    return ink_of(piece->ramp, step);
}

static inline Ink *piece_at(const Piece *piece, int x, int y)
{
    return &piece->inks.pixels[y * piece->size + x];
}

/* Details are drawn through this, which leaves the outermost pixels alone. */
static inline void piece_put(const Piece *piece, int x, int y, Ink ink)
{
    if (piece_is_inner(piece, x, y)) {
        *piece_at(piece, x, y) = ink;
    }
}

/* The position `offset` away along one axis. From a border one sees only along it. */
static inline int piece_step(const Piece *piece, int at, int offset)
{
    return at == 0 || at == piece->size - 1 ? at : clamp_int(at + offset, 0, piece->size - 1);
}

/* Smooth noise from -1 to 1 with swells of about this width, in pixels. It fades to 0
 * at borders with neighbours. */
const Share *piece_noise(const Piece *piece, const char *name, double width);

/* How much the edge nearest each pixel faces the light, from -1 to 1. */
const Share *piece_facing(const Piece *piece);

/* Inks the pixels where `field` is above `level`, which is in pixels. */
void piece_flood(const Piece *piece, const Depth *field, double level, Ink ink);

/* A place for a detail. */
typedef struct {
    int x, y;
    Point outward; /* on a contour: the way downhill, of length 1 */
    Stream stream;
} Spot;

typedef struct {
    Spot *items;
    int count;
} Spots;

/* Around `spot`, or as near to it as the borders allow. */
static inline Rect spot_rect(const Piece *piece, const Spot *spot, int width, int height)
{
    return (Rect){clamp_int(spot->x - width / 2, 1, piece->size - 1 - width),
                  clamp_int(spot->y - height / 2, 1, piece->size - 1 - height), width, height};
}

/* Keeps the spots in order from the top, so that nearer details cover farther ones. */
void spots_insert(Spots *spots, Spot spot);

/* Places at least `spacing` apart along the line where `field` crosses `level`, top first. */
Spots piece_contour(const Piece *piece, const char *name, const Depth *field, double level,
                    double spacing);

/* Takes `rect`, unless it touches a place that is taken. */
bool piece_claim(const Piece *piece, Rect rect);

/* Up to `count` places, which may be a fraction, where `extent` (relative to the place) lies on
 * the material and clear of the borders and of all earlier details. */
Spots piece_scatter(const Piece *piece, const char *name, double count, Rect extent);

/* How much detail a piece gets, around 1: some are quiet and some are busy. */
double piece_busyness(const Piece *piece);

/* Gusts cross each tile from the left. This is how far they push a tip at `x`, in pixels. */
double piece_wind(const Piece *piece, int x);

/* The same for something stiff: -1, 0 or 1. */
static inline int piece_nod(const Piece *piece, int x)
{
    return clamp_int(round_int(piece_wind(piece, x)), -1, 1);
}
