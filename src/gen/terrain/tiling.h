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

typedef enum {
    TONE_NONE,
    TONE_OF_TERRAIN,
    TONE_OF_GROUND
} TileTone;

/* What one frame shows. */
typedef struct {
    int mask; /* NO_MASK for the ground */
    int variant;
    int step;      /* of the animation */
    TileTone tone; /* if it is one, `mask` has the corners that are darker */
} TileKey;

typedef struct {
    const TileLayout *layout;
    const Material *material, *ground;
    const Color *colors; /* of inks */
    int tile_size, variants, frames;
    double fps;
    bool has_ground, has_tones;
    bool is_weighted; /* by variant_busyness() */
    bool collides;
    int collision_inset; /* in pixels, on the open sides */
    double undercut;     /* the radius of lower corners, in tiles */
} Tiling;

/* Variants are blocks one below the other, and the frames of an animation are blocks side by
 * side. `keys` receives one item for each frame. */
bool tiling_plan(const Tiling *tiling, Plan *plan, const TileKey **keys, Error *error);

void tiling_add_collision(const Tiling *tiling, Tile *tile, Arena *arena);

/* A small map of the plan's tiles: islands from above, or a level from the side. */
const struct TileMap *tiling_sample(const Plan *tiles, bool side_view);
