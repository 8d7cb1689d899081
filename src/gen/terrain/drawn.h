/* Tiles that are already drawn, and the other tiles that can be put together from them. */
#pragma once

#include "gen/terrain/tiling.h"
#include "sheet/import.h"

/* The kinds of picture besides the layouts. */
enum {
    SOURCE_AUTO = -1,
    SOURCE_TEXTURE = LAYOUT_COUNT,
    SOURCE_XP,
    SOURCE_A1,
    SOURCE_A2,
    SOURCE_KINDS
};

typedef struct {
    int size, variants, frames;
    double fps;
    TileMatch match;
    bool rotates, quartered;
    bool is_texture;   /* its one tile has the mask MASK_FULL */
    Canvas *tiles;     /* by variant, frame and mask; those that it lacks have no pixels */
    const char *guess; /* the kind that its size suggested; NULL if that was known */
} Drawn;

/* How to take a user's pictures. */
typedef struct {
    int kind;      /* a LayoutKind or one of the above */
    int tile_size; /* or AUTO */
    Color key;     /* a colour to make clear, if its alpha is not 0 */
    int recolor;   /* whether greys become steps of `ramp`: true, false or AUTO */
    Ramp ramp;
    int block; /* of an A1 or A2 sheet */
} SourceReading;

static inline bool drawn_keeps(Color color, Color key)
{
    return color.a && !(key.a && color.r == key.r && color.g == key.g && color.b == key.b);
}

/* Makes room for the tiles of its variants and frames, which drawn_slot() then gives to fill. */
void drawn_allocate(Drawn *drawn, Arena *arena);
Canvas *drawn_slot(const Drawn *drawn, TileKey key);

/* Sets the form of `plan` to one that holds the tiles. An error starts with a key of `autotile`. */
bool drawn_read(Drawn *drawn, const Plan *source, SourceReading reading, Plan *plan, Error *error);

/* The tiles of a plan's first tile set, in that plan's form. */
Drawn drawn_from_plan(const Plan *plan);

/* NULL where there is no such tile. */
const Canvas *drawn_tile(const Drawn *drawn, TileKey key);

/* Lays a tile of a layout that tells masks apart by `match` over `canvas`. The tiles must show
 * inner corners unless `match` is MATCH_SIDES. */
void drawn_compose(const Drawn *drawn, TileMatch match, TileKey key, const Canvas *canvas,
                   Arena *scratch);

/* One way to see the source's pictures as tiles. */
typedef struct {
    int kind;
    const TileLayout *layout; /* NULL for RPG Maker's sheets */
    int size, variants;
    bool is_cut; /* each picture is a cell, rather than a sheet for one frame of an animation */
} SourceFit;

extern const char *const source_layouts[];

static inline const char *source_kind_name(int kind)
{
    return source_layouts[kind - SOURCE_AUTO];
}

/* Fails unless just one kind is likely. An error starts with `source` or `source_layout`. */
bool fit_choose(const Plan *source, SourceReading reading, Arena *arena, SourceFit *best,
                Error *error);

enum {
    A1_BLOCKS = 16,
    A2_BLOCKS = 32
};

/* The tile size at which a picture is of `kind`, or 0 if there is none. */
int rpgmaker_tile_size(int kind, int width, int height);

/* Expands one block into whole tiles, as its engine does. An error starts with `block`. */
bool rpgmaker_read(Drawn *drawn, const Canvas *sheet, int kind, int block, Arena *arena,
                   Error *error);
