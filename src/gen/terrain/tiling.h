/* The frames, the tile set and the metadata of an autotile sheet, whatever draws its tiles. */
#pragma once

#include "gen/terrain/layouts.h"
#include "paint/terrain.h"
#include "sheet/plan.h"

enum {
    TILE_SIZE_MIN = 8,
    TILE_SIZE_MAX = 64,
    VARIANTS_MAX = 32,
    TILE_FRAMES_MAX = 32
};

/* What a sheet may hold besides its terrain, each in rows of its own below the variants. */
typedef enum {
    PART_MAIN,
    PART_TONE,
    PART_GROUND_TONE,
    PART_FACE,
    PART_WET_FACE,
    PART_STAIRS,
    PART_CAVE,
    PART_NORTH_SOUTH,
    PART_SLOPES,
    PART_PLATFORM,
    PART_BACK,
    PART_CORE,
    PART_BARE,
    PART_DEEP,
    PART_FALL,
    PART_COUNT
} TilePart;

/* What one frame shows. */
typedef struct {
    int mask; /* NO_MASK for the ground */
    int variant;
    int step;      /* of the animation */
    TilePart part; /* for PART_SLOPES, `mask` is a slope's number, and variant 1 is bare */
} TileKey;

typedef struct {
    const TileLayout *layout;
    const Material *material, *ground;
    const Color *colors; /* of inks */
    int tile_size, variants, frames;
    double fps;
    bool has_ground;
    unsigned parts;   /* a bit for each */
    bool is_weighted; /* by variant_busyness() */
    bool collides;
    int collision_inset; /* in pixels, on the open sides */
    double undercut;     /* the radius of lower corners, in tiles */
} Tiling;

/* Variants are blocks one below the other, and the frames of an animation are blocks side by
 * side. `keys` receives one item for each frame. */
bool tiling_plan(const Tiling *tiling, Plan *plan, const TileKey **keys, Error *error);

/* For a tile of `match` that is solid but for `inset` pixels at its open sides. */
void tiling_add_collision(const Tiling *tiling, TileMatch match, int inset, Tile *tile,
                          Arena *arena);

typedef enum {
    SAMPLE_ISLANDS,
    SAMPLE_LEVEL,
    SAMPLE_SLOPES,
    SAMPLE_CLIFFS,
    SAMPLE_LINES,
    SAMPLE_POOLS
} SampleKind;

/* A small map that shows the plan's tiles in use. */
const struct TileMap *tiling_sample(const Plan *tiles, SampleKind kind);

enum {
    SLOPE_FORMS = 6, /* up and down, steep and then gentle, in the order of their names */
    SLOPE_COUNT = 4 * SLOPE_FORMS
};

/* A foot is the block beneath a slope, or above a ceiling, into which the slope's crust runs. */
static inline int slope_number(int form, bool is_ceiling, bool is_foot)
{
    return 4 * form + 2 * is_ceiling + is_foot;
}

const char *slope_name(TileKey key, Arena *arena);

/* For a slope or a platform. */
void slope_add_collision(TileKey key, int size, int inset, Tile *tile, Arena *arena);
