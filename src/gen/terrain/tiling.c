#include "gen/terrain/tiling.h"

#include "sheet/tilemap.h"

/* The weights of fill tiles that are busy or showy. Those of the ground are lower still. */
static const double BUSY_WEIGHT = 0.75;
static const double SHOWY_WEIGHT = 0.5;
static const double GROUND_WEIGHT = 0.5;

enum {
    TONE_VARIANTS = 3
};

typedef struct {
    const Tiling *tiling;
    Plan *plan;
    TileSet *set;
    Tile *tiles;
    TileKey *keys;
    int key_count;
} Builder;

/* `repeat` counts the cells of this block that already show the same mask. */
static bool add_tile(Builder *builder, TileKey key, int cell, int repeat, Error *error)
{
    const Tiling *tiling = builder->tiling;
    Plan *plan = builder->plan;
    static const char *const prefixes[] = {"", "tone-", "ground-tone-"};
    bool is_ground = key.mask == NO_MASK;
    const char *name = is_ground ? string_printf(plan->arena, "ground-%d", key.variant)
                                 : string_printf(plan->arena, "%s%03d-%d", prefixes[key.tone],
                                                 key.mask, key.variant);
    FrameSpec spec = {repeat ? string_printf(plan->arena, "%s%c", name, 'a' + repeat) : name,
                      tiling->tile_size,
                      tiling->tile_size,
                      .count = is_ground || key.tone == TONE_OF_GROUND ? 1 : tiling->frames,
                      .fps = tiling->fps,
                      .loops = true};
    /* It is of the last terrain so far, which is TERRAIN_NONE where there is none. */
    Tile *tile = ARENA_PUSH(plan->arena, builder->tiles, builder->set->tile_count);
    *tile = (Tile){plan->frame_count, spec.count,
                   is_ground ? TERRAIN_GROUND : builder->set->terrain_count - 1,
                   is_ground ? 0 : key.mask, .weight = 1};
    bool is_fill = is_ground || key.mask == mask_reduce(MASK_FULL, tiling->layout->match);
    if (tiling->is_weighted && is_fill && !key.tone && variant_busyness(key.variant) > BUSY) {
        tile->weight = (variant_busyness(key.variant) > SHOWY ? SHOWY_WEIGHT : BUSY_WEIGHT) *
                       (is_ground ? GROUND_WEIGHT : 1);
    }
    if (tiling->collides && !is_ground) {
        tiling_add_collision(tiling, tile, plan->arena);
    }
    if (!(spec.count > 1 ? plan_add_animation : plan_add_still)(plan, spec, error)) {
        return false;
    }
    for (; key.step < spec.count; key.step++) {
        plan->frames[builder->key_count].cell = cell + key.step * tiling->layout->columns;
        *ARENA_PUSH(plan->arena, builder->keys, builder->key_count) = key;
    }
    return true;
}

static bool add_block(Builder *builder, int variant, int block_rows, Error *error)
{
    const TileLayout *layout = builder->tiling->layout;
    int repeats[MASK_COUNT + 1] = {0};
    for (int y = 0; y < block_rows; y++) {
        for (int x = 0; x < layout->columns; x++) {
            int mask = y < layout->rows ? layout->masks[y * layout->columns + x] : NO_MASK;
            bool is_ground = builder->tiling->has_ground && rect_holds(layout->ground, x, y);
            int cell = (variant * block_rows + y) * builder->set->columns + x;
            if ((mask != NO_MASK || is_ground) &&
                !add_tile(builder, (TileKey){mask, .variant = variant}, cell, repeats[mask + 1]++,
                          error)) {
                return false;
            }
        }
    }
    return true;
}

/* Each tone is a terrain of its own, in rows below the rest. Its whole tile covers the most, so it
 * has the most variants. */
static bool add_tone(Builder *builder, TileTone tone, Terrain *terrains, Error *error)
{
    const Tiling *tiling = builder->tiling;
    const Material *material = tone == TONE_OF_GROUND ? tiling->ground : tiling->material;
    TileSet *set = builder->set;
    if (!material->tone) {
        return true;
    }
    terrains[set->terrain_count++] =
        (Terrain){string_printf(builder->plan->arena, "%s-tone",
                                tone == TONE_OF_GROUND ? "ground" : material->name),
                  MATCH_CORNERS, tiling->colors[ink_shade(material_ink(material), material->tone)],
                  .is_tone = true, .over = tone == TONE_OF_GROUND ? TERRAIN_GROUND : 0};
    int columns = tiling->layout->columns;
    int count = 0;
    for (int variant = 0; variant < VARIANT_KINDS; variant++) {
        for (int mask = variant < TONE_VARIANTS ? 1 : MASK_CORNERS; mask <= MASK_CORNERS; mask++) {
            int cell = (set->rows + count / columns) * set->columns + count % columns;
            count += !(mask & MASK_SIDES);
            if (!(mask & MASK_SIDES) &&
                !add_tile(builder, (TileKey){mask, variant, 0, tone}, cell, 0, error)) {
                return false;
            }
        }
    }
    set->rows += divide_up(count, columns);
    return true;
}

/* For each of the 256 masks, reduced or not, the cell of its first variant. */
static void publish_tiles(const TileSet *set, Plan *plan)
{
    double *cells =
        extras_add_numbers(plan->arena, &plan->extras, "mask_tiles", MASK_COUNT, UNIT_BY_MASK);
    double *turns = set->rotates ? extras_add_numbers(plan->arena, &plan->extras, "mask_turns",
                                                      MASK_COUNT, UNIT_PLAIN)
                                 : NULL;
    for (int mask = 0; mask < MASK_COUNT; mask++) {
        int reduced = mask_reduce(mask, set->terrains[0].match);
        cells[mask] = NO_TILE;
        for (int i = 0; i < set->tile_count && cells[mask] == NO_TILE; i++) {
            const Tile *tile = &set->tiles[i];
            int fit = tile_fit(set, tile, reduced);
            if (fit >= 0 && (tile->terrain == 0 || (tile->terrain == TERRAIN_GROUND &&
                                                    set->terrains[0].match == MATCH_CORNERS))) {
                cells[mask] = plan->frames[tile->frame].cell;
                if (turns) {
                    turns[mask] = fit;
                }
            }
        }
    }
}

/* For each mask, the four quarters of an RPG Maker block that make its tile, in reading order.
 * Quarters are numbered along the rows of the block, four to a row. */
static void publish_quarters(Plan *plan)
{
    double *quarters =
        extras_add_numbers(plan->arena, &plan->extras, "mask_quarters", 4 * MASK_COUNT, UNIT_PLAIN);
    for (int mask = 0; mask < MASK_COUNT; mask++) {
        for (int i = 0; i < 4; i++) {
            Corner corner = tile_corners[i];
            quarters[4 * mask + 2 * corner.y + corner.x] = block_quarter(mask, corner);
        }
    }
}

bool tiling_plan(const Tiling *tiling, Plan *plan, const TileKey **keys, Error *error)
{
    const TileLayout *layout = tiling->layout;
    int block_rows =
        max_int(layout->rows, tiling->has_ground ? layout->ground.y + layout->ground.height : 0);
    Terrain *terrain = ARENA_ARRAY(plan->arena, Terrain, TONE_OF_GROUND + 1);
    *terrain = (Terrain){tiling->material->name, layout->match,
                         .color = tiling->colors[material_ink(tiling->material)]};
    /* The six tiles of a block are not all that a terrain needs, so they do not claim to be one. */
    TileSet *set = ARENA_PUSH(plan->arena, plan->tile_sets, plan->tile_set_count);
    *set = (TileSet){.name = terrain->name,
                     .columns = layout->columns * tiling->frames,
                     .rows = block_rows * tiling->variants,
                     .tile_width = tiling->tile_size,
                     .tile_height = tiling->tile_size,
                     .exact = layout->exact,
                     .rotates = layout->rotates,
                     .terrains = terrain,
                     .terrain_count = !layout->quartered};
    Builder builder = {tiling, plan, .set = set};
    for (int variant = 0; variant < tiling->variants; variant++) {
        if (!add_block(&builder, variant, block_rows, error)) {
            return false;
        }
    }
    for (int tone = 1; tiling->has_tones && tone <= 1 + tiling->has_ground; tone++) {
        if (!add_tone(&builder, (TileTone)tone, terrain, error)) {
            return false;
        }
    }
    set->tiles = builder.tiles;
    set->frame_count = plan->frame_count;
    *keys = builder.keys;

    Arena *arena = plan->arena;
    extras_add_text(arena, &plan->extras, "layout", layout_names[layout - tile_layouts]);
    extras_add_number(arena, &plan->extras, "variants", tiling->variants, UNIT_PLAIN);
    extras_add_number(arena, &plan->extras, "variant_step", block_rows * set->columns, UNIT_PLAIN);
    extras_add_number(arena, &plan->extras, "frame_step", layout->columns, UNIT_PLAIN);
    if (tiling->has_ground) {
        extras_add_number(arena, &plan->extras, "ground_tile",
                          layout->ground.y * set->columns + layout->ground.x, UNIT_PLAIN);
    }
    if (layout->quartered) {
        publish_quarters(plan);
    } else {
        publish_tiles(set, plan);
    }
    return true;
}

enum {
    SAMPLE_COLUMNS = 25,
    SAMPLE_ROWS = 13
};

/* clang-format off */
static const char islands[SAMPLE_ROWS][SAMPLE_COLUMNS + 1] = {
    ".........................",
    "....####.......##....#...",
    "..########....#####......",
    ".##########..########....",
    ".####..####...########.#.",
    ".####..#####...#########.",
    "..#############..####..#.",
    "...########...#...##.....",
    ".#..########..##.........",
    "....#########......###...",
    "...###..#####..#..##.##..",
    "...##....###.......####..",
    ".........................",
};

static const char level[SAMPLE_ROWS][SAMPLE_COLUMNS + 1] = {
    ".........................",
    ".........................",
    "..........####...........",
    ".....#.....##.....######.",
    "..................######.",
    "..............###..#####.",
    ".####...............####.",
    ".#####...###..........##.",
    ".#######.###.....#....##.",
    ".###########...#########.",
    ".##..#######..##########.",
    ".###########..##########.",
    ".........................",
};
/* clang-format on */

const TileMap *tiling_sample(const Plan *tiles, bool side_view)
{
    uint8_t filled[SAMPLE_ROWS * SAMPLE_COLUMNS];
    for (int i = 0; i < COUNT_OF(filled); i++) {
        filled[i] = (side_view ? level : islands)[i / SAMPLE_COLUMNS][i % SAMPLE_COLUMNS] == '#';
    }
    TileMap *map = tilemap_new(tiles->arena, tiles, SAMPLE_COLUMNS, SAMPLE_ROWS);
    tilemap_fill(map, 0, (TerrainGrid){filled, SAMPLE_COLUMNS, SAMPLE_ROWS},
                 stream_named(tiles->seed, "sample"), tiles->arena);
    return map;
}
