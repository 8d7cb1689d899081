/* The keys of `autotile`. */
#pragma once

#include "gen/generator.h"
#include "gen/terrain/style.h"

typedef enum {
    SEEN_FROM_TOP,
    SEEN_FROM_SIDE
} TerrainView;

typedef enum {
    FORM_FLAT,
    FORM_CLIFF,
    FORM_FENCE,
    FORM_BRIDGE
} TerrainForm;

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
    TerrainForm form;
    Material rock;
    TerrainView view;
    bool slopes;
    Material ground;
    bool tones;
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

/* Water or lava from the side. */
static inline bool autotile_is_liquid(const Autotile *autotile)
{
    return autotile->view == SEEN_FROM_SIDE && autotile->material.edge.kind == EDGE_SHORE;
}

/* The ramp of the material in its season, and all that the tiles may use. */
Ramp autotile_ramp(const Autotile *autotile);
RampSet autotile_ramps(const void *values);

/* Settles the keys that are `auto`, and refuses what tiles of this size have no room for. */
bool autotile_style(const Autotile *autotile, int size, const Plan *plan, TileStyle *style,
                    Error *error);
