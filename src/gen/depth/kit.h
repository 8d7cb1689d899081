/* The tiles of an extrude plan, drawn or imported, and how a level picks among them. */
#pragma once

#include "gen/depth/form.h"
#include "sheet/tilemap.h"

enum {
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
    Solid solid; /* of an imported tile */
    Tile tile;
} KitPiece;

typedef struct Kit {
    int tile_width, tile_height;
    int columns;
    KitPiece *pieces;
    int count, terrain_count;
    const Terrain *terrains;
    Paints *paints;
    double wear;
    Cover cover;
    int variants;
    bool joined; /* there is a tile for each mix of sides that join */
} Kit;

/* Lists the pieces of a kit whose other fields are set. `shapes` has a bit for each. Each
 * material's blocks are a terrain, and every other tile is placed by hand. */
void kit_list_pieces(Kit *kit, const Material *materials, int count, Forms forms, unsigned shapes);

/* A drawn piece is carved afresh at any `size`; an imported one has only its own. */
Solid kit_solid(const Kit *kit, int piece, int size, Fit fit, Arena *arena);

/* The first piece of a family, or NO_TILE. */
int kit_find(const Kit *kit, const char *family);

/* Each cell of a level holds the first piece of a family, or NO_TILE. */
typedef struct {
    const int *cells;
    int columns, rows;
} KitLevel;

/* A copy in which each cell holds the piece of its family that fits its neighbours. */
KitLevel kit_choose(const Kit *kit, KitLevel level, Stream stream, Arena *arena);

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

/* Cuts the source's frames into pieces of the kit's tile size, and leaves out the empty ones.
 * `profile` is not auto, and `cube` is that of a packed source. */
bool profile_import(Kit *kit, const Plan *source, Profile profile, int cube, Error *error);
