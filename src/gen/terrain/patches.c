#include "gen/generator.h"
#include "paint/noise.h"
#include "sheet/tilemap.h"

typedef struct {
    Source source;
    int columns, rows;
    int count, size, size_step;
    double chance;
    int smooth;
    int margin;
    LIST_OF(const char *) map;
} Patches;

enum {
    MAP_SIDE_MAX = 2048,
    PATCH_SIZE_MAX = 1000000
};

static const Param row_item = {ITEM_TEXT};

static const Param params[] = {
    {PARAM_SOURCE(Patches, source), .fallback = "grass-meadow",
     .help = "The tiles to draw with: any autotile preset."},
    {PARAM_LIST(Patches, map, &row_item, 0, MAP_SIDE_MAX), .fallback = "[]",
     .help = "Rows of text in which # is terrain, and a dot or a space is none. Short rows are "
             "filled up. Patches then grow only if `count` asks for them."},
    {PARAM_INT(Patches, columns, 1, MAP_SIDE_MAX), .fallback = "auto",
     .help = "Width in tiles. Auto is 25, or the longest row of `map`."},
    {PARAM_INT(Patches, rows, 1, MAP_SIDE_MAX), .fallback = "auto",
     .help = "Height in tiles. Auto is 13, or the rows of `map`."},
    {PARAM_INT(Patches, count, 0, 100000), .fallback = "auto",
     .help = "Patches to grow, from cells spread over the map. Auto is one for every 17 cells."},
    {PARAM_INT(Patches, size, 0, PATCH_SIZE_MAX), .fallback = "auto",
     .help = "The most steps that the first patch spreads from its cell. Auto is 6."},
    {PARAM_INT(Patches, size_step, 0, 1000), .fallback = "0",
     .help = "How much larger each patch is than the one before."},
    {PARAM_REAL(Patches, chance, 0, 1), .fallback = "auto",
     .help = "The chance of spreading to each of the four cells beside, rolled at every attempt. "
             "Auto is 0.5."},
    {PARAM_INT(Patches, smooth, 0, 8), .fallback = "auto",
     .help = "Passes that round off what has grown and break up its straight edges. Auto is 1."},
    {PARAM_INT(Patches, margin, 0, MAP_SIDE_MAX / 2), .fallback = "0",
     .help = "Cells along the map's border in which nothing grows."},
    {0},
};

typedef struct {
    uint8_t *filled;
    int columns, rows;
    Rect room; /* where patches may grow */
} Field;

/* A cell from which a patch is spreading. Its size is the patch's, less its place on the trail. */
typedef struct {
    int16_t x, y;
    uint8_t tried; /* of the four sides */
} Sprout;

static bool is_free(const Field *field, int x, int y)
{
    return rect_holds(field->room, x, y) && !field->filled[y * field->columns + x];
}

/* Depth first, on a trail of its own rather than the call stack. No cell is on it twice. */
static void grow(const Field *field, Sprout *trail, int size, double chance, Stream stream)
{
    static const int sides[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    field->filled[trail[0].y * field->columns + trail[0].x] = 1;
    for (int top = 0; top >= 0;) {
        Sprout *sprout = &trail[top];
        if (top == size || sprout->tried == 4) {
            top--;
            continue;
        }
        int side = sprout->tried++;
        int x = sprout->x + sides[side][0];
        int y = sprout->y + sides[side][1];
        if (is_free(field, x, y) && random_chance(stream, 4 * x + side, y, chance)) {
            field->filled[y * field->columns + x] = 1;
            trail[++top] = (Sprout){(int16_t)x, (int16_t)y, 0};
        }
    }
}

static void grow_patches(const Patches *patches, const Field *field, uint32_t seed, Arena *scratch)
{
    Stream places = stream_named(seed, "places");
    Stream spread = stream_named(seed, "spread");
    Rect room = field->room;
    Sprout *trail = ARENA_ARRAY(scratch, Sprout, room.width * room.height);
    for (int i = 0; i < patches->count; i++) {
        const double JITTER = 0.1; /* of the room */
        /* Martin Roberts's R2 sequence spreads any number of points evenly. */
        double x = fraction(random_unit(places, 0, 0) + 0.7548776662466927 * i +
                            JITTER * random_unit(places, i, 2));
        double y = fraction(random_unit(places, 0, 1) + 0.5698402909980532 * i +
                            JITTER * random_unit(places, i, 3));
        trail[0] = (Sprout){(int16_t)(room.x + floor_int(x * room.width)),
                            (int16_t)(room.y + floor_int(y * room.height)), 0};
        grow(field, trail, patches->size + i * patches->size_step, patches->chance,
             stream_branch(spread, i));
    }
}

enum {
    BLUR_REACH = 2,
    BLUR_TOTAL = 256
};

/* The share of terrain around a cell, out of BLUR_TOTAL. */
static int blur_at(const uint8_t *cell, int stride)
{
    static const int weights[] = {1, 4, 6, 4, 1};
    int sum = 0;
    for (int y = -BLUR_REACH; y <= BLUR_REACH; y++) {
        for (int x = -BLUR_REACH; x <= BLUR_REACH; x++) {
            sum += weights[y + BLUR_REACH] * weights[x + BLUR_REACH] * cell[y * stride + x];
        }
    }
    return sum;
}

/* Blurs the terrain and cuts it again at a level that rises and falls from place to place, which
 * rounds off corners and bends straight edges. Islets stay, and a pass that would leave nothing is
 * undone. `before` has room for the field and an empty border of BLUR_REACH. */
static void smooth(const Field *field, uint8_t *before, Stream stream)
{
    const double SWELL_CELLS = 2.3;
    const double LOW_LEVEL = 0.13 * BLUR_TOTAL;
    const double HIGH_LEVEL = 0.85 * BLUR_TOTAL;
    int stride = field->columns + 2 * BLUR_REACH;
    before += BLUR_REACH * stride + BLUR_REACH;
    Rect room = field->room;
    for (int y = 0; y < field->rows; y++) {
        memcpy(&before[y * stride], &field->filled[y * field->columns], (size_t)field->columns);
    }
    for (int y = room.y; y < room.y + room.height; y++) {
        for (int x = room.x; x < room.x + room.width; x++) {
            const uint8_t *cell = &before[y * stride + x];
            bool is_islet = *cell > (cell[-1] | cell[1] | cell[-stride] | cell[stride]);
            double swell = noise_plane(stream, x / SWELL_CELLS, y / SWELL_CELLS, 0, 0);
            field->filled[y * field->columns + x] =
                is_islet || blur_at(cell, stride) > lerp(LOW_LEVEL, HIGH_LEVEL, swell);
        }
    }
    bool is_empty = !memchr(field->filled, 1, (size_t)field->columns * (size_t)field->rows);
    for (int y = 0; is_empty && y < field->rows; y++) {
        memcpy(&field->filled[y * field->columns], &before[y * stride], (size_t)field->columns);
    }
}

static bool read_map(const Patches *patches, const Field *field, Error *error)
{
    if (patches->map.count > field->rows) {
        return FAIL(error, "rows: %d is fewer than the %d of `map`", field->rows,
                    patches->map.count);
    }
    for (int y = 0; y < patches->map.count; y++) {
        const char *row = patches->map.items[y];
        size_t length = strspn(row, "#. ");
        if (row[length]) {
            return FAIL(error, "map.%d: character %zu is not #, a dot or a space", y, length + 1);
        }
        if (length > (size_t)field->columns) {
            return FAIL(error, "map.%d: the row is longer than the map's %d columns", y,
                        field->columns);
        }
        for (size_t x = 0; x < length; x++) {
            field->filled[(size_t)(y * field->columns) + x] |= row[x] == '#';
        }
    }
    return true;
}

/* With no patches to grow, the keys of growth would have no effect. */
static bool check_growth(const Patches *patches, Error *error)
{
    const char *key = patches->size != AUTO     ? "size"
                      : patches->size_step      ? "size_step"
                      : patches->chance != AUTO ? "chance"
                      : patches->smooth != AUTO ? "smooth"
                      : patches->margin         ? "margin"
                                                : NULL;
    bool grows = patches->count == AUTO ? patches->map.count == 0 : patches->count > 0;
    return !key || grows ||
           FAIL(error,
                "%s: nothing grows unless `count` is above 0, and with a typed `map` it is 0", key);
}

static Patches settle(Patches patches)
{
    enum {
        CELLS_PER_PATCH = 17
    };
    int longest = 1;
    for (int y = 0; y < patches.map.count; y++) {
        longest = max_int(longest, (int)strnlen(patches.map.items[y], MAP_SIDE_MAX));
    }
    bool is_given = patches.map.count > 0;
    patches.columns = OR_AUTO(patches.columns, is_given ? longest : 25);
    patches.rows = OR_AUTO(patches.rows, is_given ? patches.map.count : 13);
    if (patches.count == AUTO) {
        patches.count = is_given ? 0 : divide_up(patches.columns * patches.rows, CELLS_PER_PATCH);
    }
    patches.size = OR_AUTO(patches.size, 6);
    patches.chance = OR_AUTO(patches.chance, 0.5);
    patches.smooth = OR_AUTO(patches.smooth, 1);
    return patches;
}

static bool fill_map(const Patches *patches, TileMap *map, uint32_t seed, Arena *scratch,
                     Error *error)
{
    int margin = patches->margin;
    Field field = {ARENA_ARRAY(scratch, uint8_t, patches->columns * patches->rows),
                   patches->columns,
                   patches->rows,
                   {margin, margin, patches->columns - 2 * margin, patches->rows - 2 * margin}};
    if (min_int(field.room.width, field.room.height) < 1) {
        return FAIL(error, "margin: %d leaves no room in a map of %d by %d", margin, field.columns,
                    field.rows);
    }
    grow_patches(patches, &field, seed, scratch);
    uint8_t *before = ARENA_ARRAY(scratch, uint8_t,
                                  (field.columns + 2 * BLUR_REACH) * (field.rows + 2 * BLUR_REACH));
    for (int pass = 0; pass < patches->smooth; pass++) {
        smooth(&field, before, stream_branch(stream_named(seed, "swell"), pass));
    }
    if (!read_map(patches, &field, error)) {
        return false;
    }
    TerrainGrid grid = {field.filled, field.columns, field.rows};
    tilemap_fill(map, 0, grid, stream_named(seed, "variants"), scratch);
    return true;
}

static void publish_map(const TileMap *map, Plan *plan)
{
    const TileSet *set = &map->source->tile_sets[0];
    Arena *arena = plan->arena;
    Extras *facts = extras_add_object(arena, &plan->extras, "map");
    int count = map->columns * map->rows;
    extras_add_number(arena, facts, "columns", map->columns, UNIT_PLAIN);
    extras_add_number(arena, facts, "rows", map->rows, UNIT_PLAIN);
    extras_add_number(arena, facts, "tile_size", set->tile_width, UNIT_PIXELS);
    double *cells = extras_add_numbers(arena, facts, "tiles", count, UNIT_PLAIN);
    double *turns =
        set->rotates ? extras_add_numbers(arena, facts, "turns", count, UNIT_PLAIN) : NULL;
    for (int i = 0; i < count; i++) {
        int tile = map->cells[i].tile;
        cells[i] = tile == NO_TILE
                       ? NO_TILE
                       : map->source->frames[set->first_frame + set->tiles[tile].frame].cell;
        if (turns) {
            turns[i] = map->cells[i].turns;
        }
    }
}

static bool add_pictures(const TileMap *map, Plan *plan, Error *error)
{
    const Plan *tiles = map->source;
    Rect extent = tilemap_extent(map);
    if (max_int(extent.width, extent.height) > FRAME_SIDE_MAX) {
        return FAIL_AS(error, ERROR_LIMIT,
                       "%s: a picture of %d by %d pixels is past the limit of %d a side",
                       extent.width > FRAME_SIDE_MAX ? "columns" : "rows", extent.width,
                       extent.height, FRAME_SIDE_MAX);
    }
    FrameSpec spec = {"map", extent.width, extent.height, .count = 1, .loops = true};
    for (int i = 0; i < tiles->tile_sets[0].tile_count; i++) {
        spec.count = max_int(spec.count, tiles->tile_sets[0].tiles[i].frame_count);
    }
    if (spec.count == 1) {
        return plan_add_still(plan, spec, error);
    }
    spec.fps = tiles->animations[0].fps;
    return plan_add_animation(plan, spec, error);
}

static bool plan_patches(const void *values, Plan *plan, Error *error)
{
    Patches patches = settle(*(const Patches *)values);
    const Plan *tiles = patches.source.plan;
    /* A block of quarters brings along the whole tiles that it makes. */
    if (tiles->sample && tiles->sample->source->frames != tiles->frames) {
        tiles = tiles->sample->source;
    }
    if (tiles->tile_set_count == 0 || tiles->tile_sets[0].terrain_count == 0) {
        return FAIL(error,
                    "source: %s has no terrain tiles; use an autotile preset, whose own "
                    "`source` can be a sheet of yours",
                    tiles->name);
    }
    if (!check_growth(values, error) || !import_check_colors(tiles, "source", error)) {
        return false;
    }
    TileMap *map = tilemap_new(plan->arena, tiles, patches.columns, patches.rows);
    if (!add_pictures(map, plan, error)) {
        return false;
    }
    Arena *scratch = arena_new();
    bool ok = fill_map(&patches, map, plan->seed, scratch, error);
    arena_free(scratch);
    if (!ok) {
        return false;
    }
    publish_map(map, plan);
    tilemap_show(plan, map);
    plan->backdrop = tiles->backdrop;
    return true;
}

const Generator patches_generator = {
    .name = "patches",
    .summary = "A map of terrain, grown or typed, drawn with an autotile set.",
    .details =
        "A patch makes its cell terrain and, while its size is above 0, tries to spread to each "
        "empty cell beside it with a size one less, depth first. With `smooth` at 0 the map is "
        "exactly what that rule gives. Animated tiles give an animated picture.\n\n"
        "meta.pixloom.map has `columns`, `rows`, `tile_size` and, row by row, `tiles`: the number "
        "of each cell's tile in the source's sheet, counted along its rows from 0, or -1 for none. "
        "With the layout six, `turns` has the clockwise quarter turns. With rpgmaker, the numbers "
        "are those of the whole tiles that the block makes, in the layout gamemaker. With "
        "corner16, a cell of the map lies at the top left corner of its tile. The export `tiled` "
        "writes the map and its tile sheet.",
    .example = "{\"generator\": \"patches\", \"source\": \"grass\", \"columns\": 40, \"rows\": 20}",
    .params = params,
    .values_size = sizeof(Patches),
    .plan = plan_patches,
    .draw = tilemap_draw,
};
