#include "gen/level/site.h"

static const char *const view_names[] = {"top", "side", NULL};
static const char *const grow_names[] = {"none", "island", "cave", NULL};

static const Param text_item = {ITEM_TEXT};
static const Param source_item = {ITEM_SOURCE};

static const Param cell_params[] = {
    {PARAM_TEXT(LegendKeys, terrain), .fallback = "none",
     .help = "One of `terrains`; its name alone stands for the whole entry. From above, a cell "
             "with no terrain and no height takes both from the cells around it."},
    {PARAM_TEXT(LegendKeys, overlay), .fallback = "none",
     .help = "One of `terrains` to lie over that, such as a fence, a bridge or deep water."},
    {PARAM_INT(LegendKeys, height, 0, HEIGHT_MAX), .fallback = "auto",
     .help = "Its plateau, counted from 0 for the ground. With no terrain it shows the cliff's "
             "own top, as a wall does."},
    {PARAM_TEXT(LegendKeys, part), .fallback = "none",
     .help = "From above, stairs or cave, on a cliff's face. From the side, slope, platform or "
             "back, or the fall of a liquid. Or the name of any tile of its terrain that is placed "
             "by hand."},
    {PARAM_TEXT(LegendKeys, object), .fallback = "none", .help = "One of `objects` to stand here."},
    {0},
};
static const Param cell_item = {ITEM_OBJECT(LegendKeys, cell_params), .shorthand = true};

static const Param terrain_params[] = {
    {PARAM_SOURCE(TerrainKeys, source),
     .help = "Its tiles, usually an `autotile` with no ground. All have one size."},
    {PARAM_MAP(TerrainKeys, meets, &source_item, 0, MEETS_MAX), .fallback = "{}",
     .help = "Under the name of an earlier terrain, tiles for the edges that touch it alone, such "
             "as a beach for water on sand."},
    {PARAM_BOOL(TerrainKeys, solid), .fallback = "false",
     .help = "It blocks the way, unless an overlay that does not lies on it."},
    {PARAM_BOOL(TerrainKeys, path), .fallback = "false",
     .help = "Nothing is scattered on it, or where it would hang over it."},
    {PARAM_BOOL(TerrainKeys, wet), .fallback = "false",
     .help = "A cliff that stands in it has foam at its foot. As an overlay, such as deep water, "
             "it keeps one cell from the shore. From the side, it makes your own tiles a pool."},
    {0},
};
static const Param terrain_item = {ITEM_OBJECT(TerrainKeys, terrain_params), .shorthand = true};

static const Param object_params[] = {
    {PARAM_SOURCE(ObjectKeys, source),
     .help = "Its sprites, which stand on their pivots. One with its pivot in its middle, as a "
             "coin has, floats in its cell."},
    {PARAM_TEXT(ObjectKeys, animation), .fallback = "auto",
     .help = "The animation or the still that it shows. Auto is the first animation, or any one "
             "by chance if it is scattered or has only stills."},
    {PARAM_VECTOR(ObjectKeys, offset, -1024, 1024), .fallback = "0,0",
     .help = "Moves it this many pixels right and down from its usual place."},
    {PARAM_INT(ObjectKeys, shadow, 0, 256), .fallback = "0",
     .help = "The width in pixels of an oval shadow under its pivot, for a level from above."},
    {PARAM_TEXT(ObjectKeys, group), .fallback = "none",
     .help = "What it is to your game, such as pickup or hazard. This is a group in Godot and the "
             "object's type in Tiled."},
    {PARAM_CHOICE(ObjectKeys, body, level_body_names), .fallback = "none",
     .help = "A solid blocks the way. An area notices what enters it. An actor is moved by your "
             "game: the ground and solids stop it, and it notices areas and other actors."},
    {PARAM_VECTOR(ObjectKeys, box, 0, 1024), .fallback = "0,0", .when = "body=solid|area|actor",
     .help = "The width and height of that body in pixels. It stands on the pivot, or lies around "
             "it if the object floats. A 0 is fitted to the picture, or to the feet of a "
             "solid or an actor that is seen from above."},
    {PARAM_VECTOR(ObjectKeys, footprint, 0, 16), .fallback = "0,0",
     .help = "The columns and rows that it blocks, with its own cell at their bottom middle."},
    {PARAM_LIST(ObjectKeys, on, &text_item, 0, TERRAINS_MAX), .fallback = "[]",
     .help = "The terrains that it is scattered on."},
    {PARAM_REAL(ObjectKeys, density, 0, 1), .fallback = "auto",
     .help = "Its chance on each cell that has room. Auto is 0.1."},
    {PARAM_REAL(ObjectKeys, clumping, 0, 1), .fallback = "auto",
     .help = "At 0 it is spread evenly, and at 1 it grows only in clumps. Auto is 0.7."},
    {0},
};
static const Param object_item = {ITEM_OBJECT(ObjectKeys, object_params), .shorthand = true};

static const Param band_params[] = {
    {PARAM_TEXT(BandKeys, cell), .help = "A key of the legend."},
    {PARAM_REAL(BandKeys, share, 0.01, 100), .fallback = "1",
     .help = "How much of the map it takes, against the others."},
    {0},
};
static const Param band_item = {ITEM_OBJECT(BandKeys, band_params), .shorthand = true};

#define GROWN "grow=island|cave"

static const Param params[] = {
    {PARAM_CHOICE(LevelKeys, view, view_names), .fallback = "top",
     .help = "From above, or from the side for a platformer."},
    {PARAM_CHOICE(LevelKeys, grow, grow_names), .fallback = "none",
     .help = "Grows a map from above out of the seed, in place of `rows`. An island has the first "
             "of `bands` at its border, and a cave the last."},
    {PARAM_SOURCE(LevelKeys, map), .fallback = "none", .when = "grow=none",
     .help = "A Tiled .tmx or .tmj in place of `rows`. A tile layer's or an object's name is a "
             "key of the legend, a terrain or an object. On any other layer, each tile's number "
             "in the map is a key of the legend. Hidden layers are left out."},
    {PARAM_LIST(LevelKeys, rows, &text_item, 0, MAP_SIDE_MAX), .fallback = "[]", .when = "map=none",
     .help = "The map, with a character of the legend for each cell. From the side, a dot, a "
             "space and the rest of a short row are empty."},
    {PARAM_MAP(LevelKeys, legend, &cell_item, 0, 256), .fallback = "{}",
     .help = "What each character stands for."},
    {PARAM_MAP(LevelKeys, terrains, &terrain_item, 1, TERRAINS_MAX),
     .help = "Tile sets by name. From above, each laps over those before it."},
    {PARAM_SOURCE(LevelKeys, cliff), .fallback = "none", .when = "view=top",
     .help = "The tiles for heights, such as the presets `cliff` and `walls`."},
    {PARAM_INT(LevelKeys, cliff_height, 1, 8), .fallback = "1", .when = "view=top",
     .help = "Rows of rock face for each step of height. They cover the cells below a plateau."},
    {PARAM_MAP(LevelKeys, objects, &object_item, 0, OBJECTS_MAX), .fallback = "{}",
     .help = "Props, actors and decoration by name."},
    {PARAM_INT(LevelKeys, width, 8, MAP_SIDE_MAX), .fallback = "40", .when = GROWN,
     .help = "Columns of a grown map."},
    {PARAM_INT(LevelKeys, height, 8, MAP_SIDE_MAX), .fallback = "28", .when = GROWN,
     .help = "Rows of a grown map."},
    {PARAM_REAL(LevelKeys, feature_size, 2, 256), .fallback = "7", .when = GROWN,
     .help = "The width of its bays, hills and chambers, in cells."},
    {PARAM_LIST(LevelKeys, bands, &band_item, 1, 32), .when = GROWN,
     .help = "What it is made of, from the lowest to the highest."},
    {PARAM_TEXT(LevelKeys, passage), .when = GROWN,
     .help = "The key of the legend that is laid through water and walls to join open places. "
             "A nook that stays out of reach is made solid."},
    {PARAM_TEXT(LevelKeys, stairs), .fallback = "none", .when = GROWN,
     .help = "The key of the legend that joins plateaus. With none they are solid."},
    {PARAM_LIST(LevelKeys, place, &text_item, 0, 64), .fallback = "[]", .when = GROWN,
     .help = "Keys of the legend for objects to stand far from each other, such as a hero and a "
             "goal."},
    {PARAM_INT(LevelKeys, picture_size, 64, FRAME_SIDE_MAX), .fallback = "4096",
     .help = "The picture's longest side in pixels. Of a larger level it shows the top left; the "
             "exports hold all of it."},
    {0},
};

static bool read_map(LevelSite *site, Error *error)
{
    const LevelKeys *keys = site->keys;
    const Plan *file = keys->map.plan;
    if (keys->grow) {
        return keys->view == LEVEL_TOP
                   ? site_grow(site, error)
                   : FAIL(error, "grow: this key applies only when view is top");
    }
    if (file && !(file->map && file->map->sketch)) {
        return FAIL(error, "map: expected the path of a Tiled .tmx or .tmj file");
    }
    if (!(file ? site_read_sketch(site, file->map->sketch, error) : site_read_rows(site, error))) {
        return false;
    }
    if (keys->view == LEVEL_TOP) {
        site_settle(site);
        site_survey(site);
    }
    return true;
}

static void publish(const LevelSite *site, Plan *plan)
{
    Arena *arena = plan->arena;
    Extras *facts = extras_add_object(arena, &plan->extras, "level");
    int solid = 0;
    for (int i = 0; i < site_area(site); i++) {
        solid += site->squares[i].is_solid;
    }
    extras_add_number(arena, facts, "columns", site->columns, UNIT_PLAIN);
    extras_add_number(arena, facts, "rows", site->rows, UNIT_PLAIN);
    extras_add_number(arena, facts, "tile_size", site->level->tile_size, UNIT_PIXELS);
    extras_add_number(arena, facts, "objects", site->level->object_count, UNIT_PLAIN);
    if (site->keys->view == LEVEL_TOP) {
        extras_add_number(arena, facts, "solid_cells", solid, UNIT_PLAIN);
    }
    site_publish_bodies(site, facts);
}

static bool build(LevelSite *site, Plan *plan, Error *error)
{
    const LevelKeys *keys = site->keys;
    Level *level = site->level;
    bool is_top = keys->view == LEVEL_TOP;
    if (!site_read_legend(site, error) || !site_gather_tiles(site, error) ||
        !read_map(site, error) || !(is_top ? site_lay_top : site_lay_side)(site, error) ||
        !site_place_objects(site, error)) {
        return false;
    }
    if (is_top) {
        site_lay_collision(site);
    }
    int most = max_int(1, keys->picture_size / level->tile_size);
    level->shown_columns = min_int(site->columns, most);
    level->shown_rows = min_int(site->rows, most);
    if (most < max_int(site->columns, site->rows)) {
        notes_add(
            plan->notes,
            string_printf(plan->arena,
                          "%s: the picture shows the top left %d by %d cells; see `picture_size`",
                          plan->name, level->shown_columns, level->shown_rows));
    }
    TileMap *map = ARENA_NEW(plan->arena, TileMap);
    *map = (TileMap){site->tiles, site->columns, site->rows, .level = level};
    tilemap_show(plan, map);
    plan->kind = PIXELS_RGBA; /* shadows blend with the ground */
    plan->backdrop = is_top ? BACKDROP_GROUND : BACKDROP_SKY;
    publish(site, plan);
    Rect extent = tilemap_extent(map);
    return plan_add_still(plan, (FrameSpec){"map", extent.width, .height = extent.height}, error);
}

static bool plan_level(const void *values, Plan *plan, Error *error)
{
    LevelSite site = {values, plan, arena_new(), .level = ARENA_NEW(plan->arena, Level)};
    bool ok = build(&site, plan, error);
    arena_free(site.scratch);
    return ok;
}

const Generator level_generator = {
    .name = "level",
    .summary = "A whole level from rows of text, a Tiled map or the seed.",
    .details =
        "The sheet is the level's picture. The exports `tiled` and `godot` add its tiles and "
        "sprites, and a layered map or a scene that you can play and go on painting; see "
        "pixloom-engines(7). The quickest start is to extend the preset `level` or `level-side` "
        "and type your own `rows`. `pixloom show level` prints the legend.\n\n"
        "From above, each terrain has a layer, and any number of them may meet at a corner. Higher "
        "cells get a rim, and a rock face that covers the cells below them. Type stairs or a cave "
        "on such a cell. Stairs take the whole height of the face. Whatever blocks the way goes on "
        "the hidden layer `collision`: faces, the rims of the other three sides, solid terrains "
        "and "
        "footprints. Scattered objects never close a way.\n\n"
        "From the side, tiles collide by their own shapes. A slope rises toward the block beside "
        "it. One cell of slope is steep, at 1:1, and two are gentle, at 2:1. A slope lies on a "
        "block, or hangs from one as a ceiling. A run of 2 or 4 cells between two blocks is a dip. "
        "With no block at either end, it is a peak.\n\n"
        "Water and lava are terrains too, such as the presets `pool` and `pool-lava`. Type a pool "
        "of any shape, and it is drawn behind its banks. Objects and slopes that stand in a row of "
        "it are under water. Cells with the part fall pour into what lies below them. A fall "
        "starts "
        "at a pool beside it, at the rock above or beside it, or at the top of the map.\n\n"
        "Give an object a `body` and a `group`, and the exports hold its collision box. A coin, "
        "for "
        "example, is {\"source\": \"coin\", \"body\": \"area\", \"group\": \"pickup\"}. Pools, "
        "stairs, caves and ladders get areas too, which are named for their terrain or part. "
        "The sheet's JSON has both in meta.pixloom.level, under `bodies` and `areas`. Each box "
        "there "
        "is four numbers in a flat list: x, y, width and height.\n\n"
        "A level's `scale` does not multiply that of its sources, so both may come from one shared "
        "file. In a level of scale 2, a source of scale 1 or 2 comes out at 2, and one of 4 at 4.",
    .example = "{\"generator\": \"level\", \"rows\": [\"::::..\", \":..:..\", \"::....\"], "
               "\"legend\": {\".\": \"grass\", \":\": \"path\"}, \"terrains\": {\"path\": "
               "{\"source\": {\"generator\": \"autotile\", \"material\": \"dirt\"}}, \"grass\": "
               "\"grass\"}}",
    .params = params,
    .values_size = sizeof(LevelKeys),
    .ramps = RAMP_BIT(RAMP_FOAM) | RAMP_BIT(RAMP_SHADOW),
    .passes_seed = true,
    .shares_scale = true,
    .plan = plan_level,
    .draw = tilemap_draw,
};
