/* The keys of `level`, and the site that its steps work on: first what each cell is, then the tiles
 * and objects that show it. */
#pragma once

#include "base/sketch.h"
#include "gen/generator.h"
#include "sheet/level.h"

typedef struct {
    Source source;
    MAP_OF(Source) meets;
    bool solid, path, wet;
} TerrainKeys;

typedef struct {
    Source source;
    const char *animation;
    double footprint[2];
    TextList on;
    double density, clumping;
} ObjectKeys;

typedef struct {
    const char *terrain, *overlay, *part, *object;
    int height;
} CellKeys;

typedef struct {
    const char *cell;
    double share;
} BandKeys;

typedef enum {
    GROW_NONE,
    GROW_ISLAND,
    GROW_CAVE
} GrowShape;

typedef struct {
    int view;
    GrowShape grow;
    Source map;
    TextList rows;
    MAP_OF(CellKeys) legend;
    MAP_OF(TerrainKeys) terrains;
    Source cliff;
    int cliff_height;
    MAP_OF(ObjectKeys) objects;
    int width, height;
    double feature_size;
    LIST_OF(BandKeys) bands;
    const char *passage, *stairs;
    TextList place;
    int picture_size;
} LevelKeys;

enum {
    LEVEL_TOP,
    LEVEL_SIDE
};

enum {
    NOTHING = -1,
    TERRAINS_MAX = 32,
    MEETS_MAX = 3,
    OBJECTS_MAX = 96,
    HEIGHT_MAX = 8
};

/* One cell. Terrains and objects are positions in their keys, or NOTHING. */
typedef struct {
    const char *key;  /* of the legend, for errors */
    const char *part; /* NULL for none */
    int16_t terrain, overlay, object;
    int16_t height; /* NOTHING until it is settled */
    bool is_edge;   /* of a plateau, so the cliff's tiles cover it */
    bool is_face, is_stairs, is_back, is_solid;
    bool is_taken; /* by an object, so that none is scattered over it */
} Spot;

typedef struct {
    const LevelKeys *keys;
    Plan *plan;
    Arena *scratch;
    int columns, rows;
    Spot *spots;
    Spot *meanings; /* of the legend's entries */
    uint8_t *marks; /* for site_lay() */

    Plan *tiles;
    const Plan **sources; /* of its tile sets, as far as they go on layers */
    int meets_set[TERRAINS_MAX], cliff_set, collision_set; /* a terrain's own set has its number */
    Level *level;
} Site;

/* Outside the map, the nearest cell. */
static inline Spot *site_at(const Site *site, int x, int y)
{
    return &site->spots[clamp_int(y, 0, site->rows - 1) * site->columns +
                        clamp_int(x, 0, site->columns - 1)];
}

/* For `i` from 0 to 8: the cell itself and those around it. */
static inline Spot *site_near(const Site *site, int cell, int i)
{
    return site_at(site, cell % site->columns + i % 3 - 1, cell / site->columns + i / 3 - 1);
}

static inline int site_area(const Site *site)
{
    return site->columns * site->rows;
}

static inline bool spot_is(const Spot *spot, const char *part)
{
    return spot->part && word_equal(spot->part, part);
}

/* legend.c */
bool site_find(const Site *site, const char *const *names, const char *name, int *position,
               Error *error);
bool site_read_legend(Site *site, Error *error);
const Spot *site_meaning(const Site *site, const char *key); /* NULL if it has none */
void site_allocate(Site *site, int columns, int rows);
void spot_merge(Spot *spot, const Spot *meaning);
bool site_read_rows(Site *site, Error *error);
bool site_read_sketch(Site *site, const Sketch *sketch, Error *error);
bool site_refuse(const Site *site, int cell, const char *reason, Error *error);

/* survey.c: gives bare cells the ground beside them, and finds cliffs and what blocks the way. */
void site_settle(Site *site);
void site_survey(Site *site);

/* grow.c */
bool site_grow(Site *site, Error *error);

/* tiles.c */
bool site_gather_tiles(Site *site, Error *error);

/* layers.c */
enum {
    JOINS = 1, /* its neighbours draw no edge toward it */
    SHOWS = 2, /* it gets a tile */
    TONED = 4
};
LevelCell *site_add_layer(Site *site, const char *name, bool collides);
int site_part(const Site *site, int set, const char *name);       /* a terrain of it, or NOTHING */
int site_named_tile(const Site *site, int set, const char *name); /* or NO_TILE */
void site_lay(const Site *site, LevelCell *cells, int set, int part);
bool site_lay_parts(Site *site, Error *error);

/* top.c, side.c */
bool site_lay_top(Site *site, Error *error);
void site_lay_collision(Site *site);
bool site_lay_side(Site *site, Error *error);

/* objects.c */
bool site_place_objects(Site *site, Error *error);
