/* The keys of `level`, and the site that its steps work on: first what each cell is, then the tiles
 * and objects that show it. */
#pragma once

#include "base/sketch.h"
#include "gen/generator.h"
#include "sheet/level.h"
#include "sheet/tilemap.h"

typedef struct {
    Source source;
    MAP_OF(Source) meets;
    bool solid, path, wet;
} TerrainKeys;

typedef struct {
    Source source;
    const char *animation;
    const char *group;
    LevelBody body;
    int shadow;
    double box[2], offset[2], footprint[2];
    TextList on;
    double density, clumping;
} ObjectKeys;

typedef struct {
    const char *terrain, *overlay, *part, *object;
    int height;
} LegendKeys;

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
    MAP_OF(LegendKeys) legend;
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
    bool is_face, is_stairs, is_solid;
    bool is_wet, is_fall; /* from the side, where its liquid is kept apart from its terrain */
    bool is_taken;        /* by an object, so that none is scattered over it */
} Square;

typedef struct {
    const LevelKeys *keys;
    Plan *plan;
    Arena *scratch;
    int columns, rows;
    Square *squares;
    Square *meanings; /* of the legend's entries */
    uint8_t *marks;   /* for site_lay() */

    Plan *tiles;
    const Plan **sources; /* of its tile sets, as far as they go on layers */
    int meets_set[TERRAINS_MAX], cliff_set, collision_set; /* a terrain's own set has its number */
    Level *level;
} LevelSite;

/* Outside the map, the nearest cell. */
static inline Square *site_at(const LevelSite *site, int x, int y)
{
    return &site->squares[clamp_int(y, 0, site->rows - 1) * site->columns +
                          clamp_int(x, 0, site->columns - 1)];
}

/* For `i` from 0 to 8: the cell itself and those around it. */
static inline Square *site_near(const LevelSite *site, int cell, int i)
{
    return site_at(site, cell % site->columns + i % 3 - 1, cell / site->columns + i / 3 - 1);
}

static inline int site_neighbour(const LevelSite *site, int cell, int i)
{
    return (int)(site_near(site, cell, i) - site->squares);
}

static inline int site_area(const LevelSite *site)
{
    return site->columns * site->rows;
}

static inline bool square_is(const Square *square, const char *part)
{
    return square->part && word_equal(square->part, part);
}

/* From the side. A body is a block or a slope. */
static inline bool square_is_block(const Square *square)
{
    return square->terrain != NOTHING && !square->part;
}

static inline bool square_is_body(const Square *square)
{
    return square_is_block(square) || (square->terrain != NOTHING && square_is(square, "slope"));
}

/* legend.c */
bool site_find(const LevelSite *site, const char *const *names, const char *name, int *position,
               Error *error);
bool site_read_legend(LevelSite *site, Error *error);
const Square *site_meaning(const LevelSite *site, const char *key); /* NULL if it has none */
void site_allocate(LevelSite *site, int columns, int rows);
void square_merge(Square *square, const Square *meaning);
bool site_read_rows(LevelSite *site, Error *error);
bool site_read_sketch(LevelSite *site, const Sketch *sketch, Error *error);
bool site_refuse(const LevelSite *site, int cell, const char *reason, Error *error);

/* survey.c: gives bare cells the ground beside them, and finds cliffs and what blocks the way. */
void site_settle(LevelSite *site);
void site_survey(LevelSite *site);

/* grow.c */
bool site_grow(LevelSite *site, Error *error);

/* tiles.c */
bool site_gather_tiles(LevelSite *site, Error *error);

/* layers.c */
enum {
    JOINS = 1, /* its neighbours draw no edge toward it */
    SHOWS = 2, /* it gets a tile */
    TONED = 4
};
LevelCell *site_add_layer(LevelSite *site, const char *name, bool collides);
int site_part(const LevelSite *site, int set, const char *name); /* a terrain of it, or NOTHING */
int site_named_tile(const LevelSite *site, int set, const char *name); /* or NO_TILE */
bool site_shows_any(const LevelSite *site);                            /* of its marks */
void site_lay(const LevelSite *site, LevelCell *cells, int set, int part);
bool site_lay_parts(LevelSite *site, Error *error);

/* top.c, side.c */
bool site_lay_top(LevelSite *site, Error *error);
void site_lay_collision(LevelSite *site);
bool site_lay_side(LevelSite *site, Error *error);

/* pools.c. The first moves each cell's liquid, or NOTHING, from its square into `liquids`. */
void site_take_liquids(LevelSite *site, int16_t *liquids);
bool site_lay_pools(LevelSite *site, const int16_t *liquids, Error *error);

/* bodies.c. The first gives a sprite's tile the box of its body, and the second covers the cells
 * that are marked to show with few areas, which start `sink` pixels down where their top is open.
 */
void site_shape_body(const LevelSite *site, const ObjectKeys *keys, bool floats, Tile *tile);
void site_add_areas(LevelSite *site, const char *name, int sink);

/* Adds those objects and areas to the level's metadata, for engines that read no map. */
void site_publish_bodies(const LevelSite *site, Extras *facts);

/* objects.c. A footprint has room where the cells all around it are open, so that it cuts off no
 * place. */
bool site_has_room(const LevelSite *site, const ObjectKeys *keys, int cell);
void site_block(LevelSite *site, const ObjectKeys *keys, int cell);
bool site_place_objects(LevelSite *site, Error *error);
