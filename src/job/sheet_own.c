/* What only pixloom's own JSON holds: boxes, facts for the game, tile sets and the layout. */
#include "base/words.h"
#include "job/sheet_read.h"

/* What the reader takes apart itself. Any other key is an extra, and is written again as it is. */
static const char *const frame_keys[] = {
    "frame", "rotated",   "trimmed", "spriteSourceSize", "sourceSize", "duration",
    "pivot", "anchor",    "mask",    "weight",           "borders",    "scale9Borders",
    "boxes", "user_data", "name",    "filename",         NULL};
static const char *const meta_keys[] = {"format",  "version",   "generator", "seed",    "tiles",
                                        "loops",   "margin",    "cell",      "columns", "rows",
                                        "spacing", "tile_sets", NULL};

/* JSON does not say what a number measures, so the keys that generators write are known here.
 * An object's members take its unit. */
static Unit unit_of(const char *key, Unit outer)
{
    static const struct {
        const char *key;
        Unit unit;
    } units[] = {{"points", UNIT_POINTS},     {"position", UNIT_POINTS},
                 {"speeds", UNIT_SPEED},      {"velocities", UNIT_VELOCITY},
                 {"level", UNIT_LEVEL},       {"heights", UNIT_PROFILE},
                 {"sun_x", UNIT_COLUMN},      {"slice_offsets", UNIT_VECTORS},
                 {"offset", UNIT_VECTORS},    {"band", UNIT_PIXELS},
                 {"size", UNIT_PIXELS},       {"scroll", UNIT_PIXELS},
                 {"spacing", UNIT_PIXELS},    {"tile_size", UNIT_PIXELS},
                 {"chunk_size", UNIT_PIXELS}, {"pixels_per_grey", UNIT_PIXELS}};
    for (int i = 0; !outer && i < COUNT_OF(units); i++) {
        if (strcmp(units[i].key, key) == 0) {
            return units[i].unit;
        }
    }
    return outer;
}

static double number_of(const cJSON *json)
{
    enum {
        LARGEST = 1 << 30
    };
    return cJSON_IsNumber(json) ? clamp_real(json->valuedouble, -4.0 * LARGEST, 4.0 * LARGEST) : 0;
}

/* The user's `properties` measure nothing, whatever they are called. */
static Extras read_extras(Arena *arena, const cJSON *object, const char *const *known, Unit outer,
                          bool is_users)
{
    Extras extras = {0};
    for (const cJSON *json = object->child; json && json->string; json = json->next) {
        if (known && word_find(known, json->string) >= 0) {
            continue;
        }
        const char *key = string_copy(arena, json->string);
        Unit unit = is_users ? UNIT_PLAIN : unit_of(key, outer);
        if (cJSON_IsString(json)) {
            extras_add_text(arena, &extras, key, string_copy(arena, json->valuestring));
        } else if (cJSON_IsNumber(json)) {
            extras_add_number(arena, &extras, key, number_of(json), unit);
        } else if (cJSON_IsObject(json)) {
            *extras_add_object(arena, &extras, key) =
                read_extras(arena, json, NULL, unit, is_users || strcmp(key, "properties") == 0);
        } else if (cJSON_IsArray(json)) {
            int count = cJSON_GetArraySize(json);
            bool by_mask = count == MASK_COUNT && strcmp(key, "mask_tiles") == 0;
            double *numbers = extras_add_numbers(arena, &extras, key, count,
                                                 by_mask ? UNIT_BY_MASK
                                                 : count ? unit
                                                         : UNIT_PLAIN);
            for (const cJSON *item = json->child; item; item = item->next) {
                *numbers++ = number_of(item);
            }
        }
    }
    return extras;
}

static const char *copy_text(Arena *arena, const cJSON *object, const char *key)
{
    const char *text = json_member_text(object, key);
    return text ? string_copy(arena, text) : NULL;
}

void sheet_own_frame(Arena *arena, const cJSON *json, Frame *frame)
{
    NamedBox *boxes = NULL;
    for (const cJSON *box = json_first(json, "boxes"); box && box->string; box = box->next) {
        const cJSON *pivot = json_member(box, "pivot");
        Rect rect = sheet_read_rect(box);
        *ARENA_PUSH(arena, boxes, frame->box_count) =
            (NamedBox){string_copy(arena, box->string),
                       rect,
                       rect_overlap(sheet_read_rect(json_member(box, "center")), rect),
                       pivot != NULL,
                       {number_of(json_member(pivot, "x")), number_of(json_member(pivot, "y"))},
                       copy_text(arena, box, "user_data")};
    }
    frame->boxes = boxes;
    frame->user_data = copy_text(arena, json, "user_data");
    frame->extras = read_extras(arena, json, frame_keys, UNIT_PLAIN, false);
}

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

/* The masks tell how tiles are matched: the corners alone, the sides alone, or both. */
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
                         .color = {0x60, 0xa0, 0x40, 0xff}};
    set->terrains = terrain;
    set->terrain_count = 1;
    set->rotates = bits == MASK_SIDES;
    for (const Tile *tile = tiles; tile < tiles + set->tile_count; tile++) {
        set->rotates &= tile->mask != MASK_W; /* which a set that is turned gets from MASK_N */
    }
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
    bool ok = min_int(place.width, place.height) > 0 && min_int(place.x, place.y) >= 0 &&
              max_int(place.x + place.width, place.y + place.height) <= FRAME_SIDE_MAX;
    while (ok && finder->frame < plan->frame_count &&
           cell_at(finder, json, &set, finder->frame) >= 0) {
        const cJSON *first = listed_at(finder, finder->frame)->json;
        const cJSON *weight = json_member(first, "weight");
        int count = frames_from(finder, finder->frame);
        *ARENA_PUSH(plan->arena, tiles, set.tile_count) =
            (Tile){.frame = finder->frame - set.first_frame,
                   .frame_count = count,
                   .terrain = json_member(first, "mask") ? 0 : TERRAIN_NONE,
                   .mask = sheet_read_int(first, "mask", 0) & (MASK_COUNT - 1),
                   .weight = weight ? max_real(0, number_of(weight)) : 1};
        for (; count; count--, finder->frame++) {
            plan->frames[finder->frame].cell = cell_at(finder, json, &set, finder->frame);
            ok &= plan->frames[finder->frame].cell >= 0;
        }
    }
    if (!ok || !tiles) {
        return FAIL(error, "the tile set \"%s\" does not match the sheet's frames", set.name);
    }
    set.frame_count = finder->frame - set.first_frame;
    set.tiles = tiles;
    name_terrain(&set, tiles, plan);
    *ARENA_PUSH(plan->arena, plan->tile_sets, plan->tile_set_count) = set;
    return true;
}

bool sheet_own_meta(Timeline *timeline, const ListedSheet *sheet, int first, bool is_alone,
                    Error *error)
{
    static const char *const axes[] = {"", "x", "xy", NULL};
    Plan *plan = timeline->plan;
    const cJSON *own = sheet_own(sheet->file.pages);
    const char *axis = json_member_text(own, "tiles");
    TileAxes tiles = (TileAxes)(axis ? max_int(0, word_find(axes, axis)) : 0);
    for (int frame = first; frame < plan->frame_count; frame++) {
        plan->frames[frame].tiles = tiles;
    }
    if (is_alone) {
        plan->tiles = tiles;
        plan->extras = read_extras(plan->arena, own, meta_keys, UNIT_PLAIN, false);
        plan->columns = clamp_int(sheet_read_int(own, "columns", 0), 0, FRAME_SIDE_MAX);
        plan->packs = !plan->columns;
    }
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
