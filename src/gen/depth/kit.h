/* The tiles of an extrude plan, drawn or imported, and how a level picks among them. */
#pragma once

#include "gen/depth/shape.h"
#include "sheet/tilemap.h"

enum {
    KIT_MATERIALS_MAX = 32,
    TILE_SIZE_LARGE = 48 /* past this, a whole kit must be wider and smaller to fit one page */
};

typedef struct {
    const char *name;   /* of its frame: "brick/block_esw_2" */
    const char *family; /* what a level calls it, whatever its joins and variant: "brick/block" */
    int first;          /* the first tile of that family */
    int cell;
    const Form *form; /* NULL for an imported tile */
    const Material *material;
    int joins, variant;
    Solid solid;      /* these two are of an imported tile */
    const Tile *flat; /* what it was in `flat_set` */
} KitPiece;

typedef struct Kit {
    int tile_width, tile_height;
    int columns;
    KitPiece *pieces;
    int count;
    const Paints *paints;
    const TileSet *flat_set; /* the imported tile set whose terrains it keeps, if any */
    Cover cover;
    double wear;
    int variants;
    bool joined; /* there is a tile for each mix of sides that join */
    uint32_t seed;
} Kit;

/* Lists the pieces of a kit whose other fields are set. `shapes` has a bit for each. */
void kit_list_pieces(Kit *kit, const Material *materials, int count, unsigned shapes, Arena *arena);

/* Pixels that a piece leaves free at the sides of its cell that do not join, and how far it is
 * carved past those that do. */
typedef struct {
    int left, top, right, bottom;
    int margin_x, margin_y;
    int seam_rows; /* that a joint takes on a side: a steep line needs several to stay unbroken */
} Fit;

/* A drawn piece is carved afresh at any `size`; an imported one has only its own. */
Solid kit_solid(const Kit *kit, int piece, int size, Fit fit, Arena *arena);

/* The first piece of a family, or NO_TILE. */
int kit_find(const Kit *kit, const char *family);

/* Each cell of a level holds the first piece of a family, or NO_TILE. */
typedef struct {
    const int *cells;
    int columns, rows;
} KitLevel;

/* The piece of a cell's family that fits its neighbours, or NO_TILE. */
int kit_choose(const Kit *kit, KitLevel level, int x, int y, Stream stream);

/* The sides of a cell at which a block stands, whatever its material. */
int kit_blocked_sides(const Kit *kit, KitLevel level, int x, int y);

/* `frame` is from the top left of a cell. Each material's blocks are a terrain, an imported set
 * keeps its own, and every other tile is placed by hand. */
bool catalog_add_tiles(const Kit *kit, Rect frame, Plan *plan, Error *error);

/* An animation of seven frames for each piece. */
bool catalog_add_slices(const Kit *kit, Plan *plan, Error *error);

/* A small level that shows a drawn kit in use. */
TileMap *sample_level(const Kit *kit, const Plan *plan);

/* Where an imported pixel's slices come from. */
typedef enum {
    PROFILE_AUTO,
    PROFILE_FLAT,
    PROFILE_BEVEL,
    PROFILE_ROUND,
    PROFILE_BRIGHTNESS,
    PROFILE_ALPHA,
    PROFILE_PACKED,
} Profile;

extern const char *const profile_names[];

typedef struct {
    const Plan *source;
    Profile profile; /* not auto */
    int cube;        /* of a packed source */
} TileImport;

/* Cuts the source's frames into pieces of the kit's tile size, and leaves out the empty ones. */
bool profile_import(Kit *kit, Paints *paints, TileImport import, Error *error);
