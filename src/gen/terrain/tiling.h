/* The frames, the tile set and the metadata of an autotile sheet, whatever draws its tiles. */
#pragma once

#include "gen/terrain/layouts.h"
#include "sheet/plan.h"

enum {
    TILE_SIZE_MIN = 8,
    TILE_SIZE_MAX = 64,
    VARIANTS_MAX = 32,
    VARIANT_KINDS = 8, /* after so many, variants repeat how much detail they have */
    TILE_FRAMES_MAX = 32
};

/* What one frame shows. */
typedef struct {
    int mask; /* NO_MASK for the ground */
    int variant;
    int step; /* of the animation */
} Shot;

typedef struct {
    const TileLayout *layout;
    const char *terrain;
    Color color;
    int tile_size, variants, frames;
    double fps;
    bool has_ground;
    bool is_weighted; /* by variant_busyness() */
    bool collides;
    int collision_inset; /* in pixels, on the open sides */
    double undercut;     /* the radius of lower corners, in tiles */
} Tiling;

/* The busyness above which a tile catches the eye, that above which grass is sunlit, and that of
 * the first tiles to bear flowers. */
#define BUSY 0.8
#define SHOWY 1.3
#define FLOWERY 2.0

/* How much detail the fill tiles of a variant have, around 1. Busy ones have a lower weight. */
double variant_busyness(int variant);

/* Variants are blocks one below the other, and the frames of an animation are blocks side by
 * side. `shots` receives one item for each frame. */
bool tiling_plan(const Tiling *tiling, Plan *plan, const Shot **shots, Error *error);

void tiling_add_collision(const Tiling *tiling, Tile *tile, Arena *arena);

/* A small map of the plan's tiles: islands from above, or a level from the side. */
const struct TileMap *tiling_sample(const Plan *tiles, bool side_view);
