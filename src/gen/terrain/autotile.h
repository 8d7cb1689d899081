/* The keys of `autotile`. */
#pragma once

#include "gen/generator.h"
#include "gen/terrain/piece.h"

typedef enum {
    VIEW_TOP,
    VIEW_SIDE
} View;

typedef enum {
    SEASON_SUMMER,
    SEASON_SPRING,
    SEASON_AUTUMN,
    SEASON_WINTER
} Season;

typedef struct {
    int tile_size;
    LayoutKind layout;
    int variants;
    Material material;
    View view;
    int ground;
    int inset;
    double raggedness, roundness, density;
    int blade_height;
    double flowers;
    Season season;
    int frames;
    double fps;
    Source source;
    int source_layout;
    int block;
    Color color_key;
    int recolor;
} Autotile;

/* The ramp of the material in its season, and all that the tiles may use. */
Ramp autotile_ramp(const Autotile *autotile);
RampSet autotile_ramps(const void *values);

/* Settles the keys that are `auto`, and refuses what tiles of this size have no room for. */
bool autotile_look(const Autotile *autotile, int size, uint32_t seed, Look *look, Error *error);
