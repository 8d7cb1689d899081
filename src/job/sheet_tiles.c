/* The tile sets of pixloom's own JSON. */
#include "base/words.h"
#include "job/sheet_read.h"
#include "sheet/tile_names.h"

#define TERRAIN_COLOR ((Color){0x60, 0xa0, 0x40, 0xff})

typedef struct {
    Timeline *timeline;
    const ListedSheet *sheet;
    int page;
    int frame;     /* the next of the plan's that may belong to a set */
    int animation; /* the next of the plan's that may start at one */
} SetFinder;

static const ListedFrame *listed_at(const SetFinder *finder, int frame)
{
    const Timeline *timeline = finder->timeline;
    return &finder->sheet->frames[timeline->shown[frame] - timeline->first_picture];
}

/* The frame's cell in a set's grid, or -1 if it lies on none. */
static int cell_at(const SetFinder *finder, const cJSON *json, const TileSet *set, int frame)
{
    const ListedFrame *listed = listed_at(finder, frame);
    const cJSON *origin = json_member(json, "origin");
    Rect cell = sheet_read_rect(json_member(json, "cell"));
    int spacing = max_int(0, sheet_read_int(json, "spacing", 0));
    int x = listed->stored.x - sheet_read_int(origin, "x", 0);
    int y = listed->stored.y - sheet_read_int(origin, "y", 0);
    if (listed->page != finder->page || x < 0 || y < 0 || listed->size.width != cell.width ||
        listed->size.height != cell.height) {
        return -1;
    }
    int column = x / (cell.width + spacing);
    int row = y / (cell.height + spacing);
    return column < set->columns && row < set->rows ? row * set->columns + column : -1;
}

static int frames_from(SetFinder *finder, int frame)
{
    const Plan *plan = finder->timeline->plan;
    while (finder->animation < plan->animation_count &&
           plan->animations[finder->animation].first < frame) {
        finder->animation++;
    }
    const Animation *next =
        finder->animation < plan->animation_count ? &plan->animations[finder->animation] : NULL;
    return next && next->first == frame ? next->count : 1;
}

/* Where the JSON lists no terrains, as that of 0.1.0 does not, the masks tell how tiles are
 * matched: the corners alone, the sides alone, or both. */
static void name_terrain(TileSet *set, Tile *tiles, const Plan *plan)
{
    int bits = 0;
    int count = 0;
    for (const Tile *tile = tiles; tile < tiles + set->tile_count; tile++) {
        bits |= tile->mask;
        count += tile->terrain == 0;
    }
    if (!count) {
        return;
    }
    for (Tile *tile = tiles; tile < tiles + set->tile_count; tile++) {
        bool is_ground = tile->terrain == TERRAIN_NONE &&
                         strstr(plan->frames[set->first_frame + tile->frame].name, "ground");
        tile->terrain = is_ground ? TERRAIN_GROUND : tile->terrain;
    }
    Terrain *terrain = ARENA_NEW(plan->arena, Terrain);
    *terrain = (Terrain){set->name,
                         !(bits & MASK_SIDES)  ? MATCH_CORNERS
                         : bits & MASK_CORNERS ? MATCH_BLOB
                                               : MATCH_SIDES,
                         .color = TERRAIN_COLOR};
    set->terrains = terrain;
    set->terrain_count = 1;
    set->rotates = bits == MASK_SIDES;
    for (const Tile *tile = tiles; tile < tiles + set->tile_count; tile++) {
        set->rotates &= tile->mask != MASK_W; /* which a set that is turned gets from MASK_N */
    }
}

/* A position among `count` terrains, the ground, or none. */
static int read_terrain(const cJSON *json, const char *key, int count)
{
    int terrain = sheet_read_int(json, key, TERRAIN_NONE);
    return terrain >= 0 && terrain < count ? terrain
           : json_member_text(json, key)   ? TERRAIN_GROUND
                                           : TERRAIN_NONE;
}

static void read_terrains(Timeline *timeline, const cJSON *json, TileSet *set)
{
    Terrain *terrains = NULL;
    for (const cJSON *item = json_first(json, "terrains"); item; item = item->next) {
        const char *name = json_member_text(item, "name");
        const char *match = json_member_text(item, "match");
        const char *color = json_member_text(item, "color");
        int over = read_terrain(item, "over", set->terrain_count);
        Terrain *terrain = ARENA_PUSH(timeline->plan->arena, terrains, set->terrain_count);
        *terrain =
            (Terrain){name ? string_copy(timeline->plan->arena, name) : set->name,
                      (TileMatch)(match ? max_int(0, word_find(tile_match_names, match)) : 0),
                      .is_tone = over != TERRAIN_NONE, .over = over};
        if (!color || !color_parse(color, &terrain->color)) {
            terrain->color = TERRAIN_COLOR;
        }
    }
    set->terrains = terrains;
}

static void read_collision(Arena *arena, const cJSON *json, Tile *tile)
{
    Point *points = NULL;
    for (const cJSON *point = json_first(json, "collision"); point; point = point->next) {
        *ARENA_PUSH(arena, points, tile->collision_count) =
            (Point){sheet_read_number(point, "x", 0), sheet_read_number(point, "y", 0)};
    }
    tile->collision = points;
    tile->one_way = cJSON_IsTrue(json_member(json, "one_way"));
}

/* Replaces the tiles that the frames suggested with those that the JSON lists. Each must be a still
 * or a whole animation, and be listed once. */
static bool read_tiles(Timeline *timeline, const cJSON *json, TileSet *set)
{
    Arena *arena = timeline->plan->arena;
    Tile *tiles = NULL;
    set->exact = cJSON_IsTrue(json_member(json, "exact"));
    set->rotates = cJSON_IsTrue(json_member(json, "rotates"));
    read_terrains(timeline, json, set);
    int *lengths = ARENA_ARRAY(timeline->scratch, int, set->frame_count);
    for (const Tile *tile = set->tiles; tile < set->tiles + set->tile_count; tile++) {
        lengths[tile->frame] = tile->frame_count;
    }
    set->tile_count = 0;
    for (const cJSON *item = json_first(json, "tiles"); item; item = item->next) {
        Tile *tile = ARENA_PUSH(arena, tiles, set->tile_count);
        *tile = (Tile){.frame = sheet_read_int(item, "frame", -1),
                       .frame_count = sheet_read_int(item, "frames", 1),
                       .terrain = read_terrain(item, "terrain", set->terrain_count),
                       .mask = sheet_read_int(item, "mask", 0) & (MASK_COUNT - 1),
                       .weight = max_real(0, sheet_read_number(item, "weight", 1))};
        read_collision(arena, item, tile);
        if (tile->frame < 0 || tile->frame >= set->frame_count || tile->frame_count < 1 ||
            tile->frame_count != lengths[tile->frame]) {
            return false;
        }
        lengths[tile->frame] = 0;
    }
    set->tiles = tiles;
    return tiles != NULL;
}

static bool add_tile_set(SetFinder *finder, const cJSON *json, Error *error)
{
    Plan *plan = finder->timeline->plan;
    const char *name = json_member_text(json, "name");
    Rect place = sheet_read_rect(json_member(json, "tile"));
    TileSet set = {.name = timeline_name(finder->timeline, name ? name : "tiles"),
                   .columns = clamp_int(sheet_read_int(json, "columns", 0), 0, FRAME_SIDE_MAX),
                   .rows = clamp_int(sheet_read_int(json, "rows", 0), 0, FRAME_SIDE_MAX),
                   .tile_width = place.width,
                   .tile_height = place.height,
                   .offset_x = place.x,
                   .offset_y = place.y};
    while (finder->frame < plan->frame_count && cell_at(finder, json, &set, finder->frame) < 0) {
        finder->frame += frames_from(finder, finder->frame);
    }
    set.first_frame = finder->frame;
    Tile *tiles = NULL;
    bool ok = min_int(place.width, place.height) > 0 &&
              min_int(place.x, place.y) >= -FRAME_SIDE_MAX &&
              max_int(place.width, place.height) <= FRAME_SIDE_MAX &&
              max_int(place.x + place.width, place.y + place.height) <= FRAME_SIDE_MAX;
    while (ok && finder->frame < plan->frame_count &&
           cell_at(finder, json, &set, finder->frame) >= 0) {
        const cJSON *first = listed_at(finder, finder->frame)->json;
        int count = frames_from(finder, finder->frame);
        *ARENA_PUSH(plan->arena, tiles, set.tile_count) =
            (Tile){.frame = finder->frame - set.first_frame,
                   .frame_count = count,
                   .terrain = json_member(first, "mask") ? 0 : TERRAIN_NONE,
                   .mask = sheet_read_int(first, "mask", 0) & (MASK_COUNT - 1),
                   .weight = max_real(0, sheet_read_number(first, "weight", 1))};
        for (; count; count--, finder->frame++) {
            plan->frames[finder->frame].cell = cell_at(finder, json, &set, finder->frame);
            ok &= plan->frames[finder->frame].cell >= 0;
        }
    }
    set.frame_count = finder->frame - set.first_frame;
    set.tiles = tiles;
    bool lists_tiles = json_member(json, "tiles") != NULL;
    if (!ok || !tiles || (lists_tiles && !read_tiles(finder->timeline, json, &set))) {
        return FAIL(error, "the tile set \"%s\" does not match the sheet's frames", set.name);
    }
    if (!lists_tiles) {
        name_terrain(&set, tiles, plan);
    }
    *ARENA_PUSH(plan->arena, plan->tile_sets, plan->tile_set_count) = set;
    return true;
}

bool sheet_own_tile_sets(Timeline *timeline, const ListedSheet *sheet, int first, Error *error)
{
    SetFinder finder = {timeline, sheet, .frame = first};
    for (; finder.page < sheet->file.page_count; finder.page++) {
        for (const cJSON *set = json_first(sheet_own(&sheet->file.pages[finder.page]), "tile_sets");
             set; set = set->next) {
            if (!add_tile_set(&finder, set, error)) {
                return false;
            }
        }
    }
    return true;
}
