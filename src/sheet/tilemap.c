#include "sheet/tilemap.h"

#include "paint/noise.h"
#include "sheet/level.h"

TileMap *tilemap_new(Arena *arena, const Plan *source, int columns, int rows)
{
    TileMap *map = ARENA_NEW(arena, TileMap);
    *map = (TileMap){source, columns, rows, .cells = ARENA_ARRAY(arena, MapCell, columns * rows)};
    for (int i = 0; i < columns * rows; i++) {
        map->cells[i].tile = NO_TILE;
    }
    return map;
}

static bool is_filled(TerrainGrid grid, int x, int y)
{
    return x >= 0 && y >= 0 && x < grid.columns && y < grid.rows &&
           grid.filled[y * grid.columns + x];
}

/* -1 where the cell takes no tile of the terrain. */
static int mask_at(TerrainGrid grid, int x, int y, TileMatch match)
{
    if (match == MATCH_CORNERS) {
        int mask = is_filled(grid, x, y) * MASK_NW | is_filled(grid, x + 1, y) * MASK_NE |
                   is_filled(grid, x + 1, y + 1) * MASK_SE | is_filled(grid, x, y + 1) * MASK_SW;
        return mask ? mask : -1;
    }
    if (!is_filled(grid, x, y)) {
        return -1;
    }
    static const int steps[8][2] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                    {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    int mask = 0;
    for (int bit = 0; bit < 8; bit++) {
        mask |= is_filled(grid, x + steps[bit][0], y + steps[bit][1]) << bit;
    }
    return mask_reduce(mask, match);
}

/* The tiles that compete for one mask. */
typedef struct {
    MapCell *cells;
    int count;
    double top_weight, least_weight;
    double *odds; /* running totals for the place in hand */
    bool listed;
} Candidates;

static void list_candidates(Candidates *candidates, const TileSet *set, int terrain, int mask,
                            Arena *scratch)
{
    candidates->listed = true;
    for (int i = 0; i < set->tile_count; i++) {
        const Tile *tile = &set->tiles[i];
        int turns = mask < 0 ? 0 : tile_fit(set, tile, mask);
        if (tile->terrain == (mask < 0 ? TERRAIN_GROUND : terrain) && turns >= 0) {
            *ARENA_PUSH(scratch, candidates->cells, candidates->count) = (MapCell){i, turns};
            candidates->top_weight = max_real(candidates->top_weight, tile->weight);
            candidates->least_weight = candidates->count > 1
                                           ? min_real(candidates->least_weight, tile->weight)
                                           : tile->weight;
        }
    }
    candidates->odds = ARENA_ARRAY(scratch, double, candidates->count);
}

static int tile_at(const TileMap *map, int x, int y)
{
    return x >= 0 && y >= 0 ? map->cells[y * map->columns + x].tile : NO_TILE;
}

/* Repeats along a row or a column would betray the grid. Rare tiles look less like a pattern when
 * they gather in drifts, and the rarest gather where the others do not. */
static MapCell choose(const TileMap *map, const Candidates *candidates, Stream stream, int x, int y)
{
    const double REPEAT_SHARE = 0.02;
    const double DRIFT_CELLS = 3.5;
    const double DRIFT_PEAK = 10;   /* times its weight, for a tile in the heart of its drift */
    const double RAREST_PEAK = 2;   /* these catch the eye, and many would stand in rows */
    const double DRIFT_START = 0.4; /* of the noise, as is the next */
    const double DRIFT_FULL = 0.8;
    const double STRAY_SHARE = 0.01; /* of the peak, outside a drift */
    const Tile *tiles = map->source->tile_sets[0].tiles;
    const int before[] = {tile_at(map, x - 1, y), tile_at(map, x, y - 1), tile_at(map, x - 2, y),
                          tile_at(map, x, y - 2)};
    double noise =
        candidates->least_weight < candidates->top_weight
            ? noise_plane(stream_branch(stream, 0), x / DRIFT_CELLS, y / DRIFT_CELLS, 0, 0)
            : 0;
    double total = 0;
    for (int i = 0; i < candidates->count; i++) {
        int tile = candidates->cells[i].tile;
        double weight = tiles[tile].weight;
        bool repeats = (tile == before[0]) | (tile == before[1]);
        if (weight < candidates->top_weight) {
            bool is_rarest = weight <= candidates->least_weight;
            double drift = smoothstep(DRIFT_START, DRIFT_FULL, is_rarest ? 1 - noise : noise);
            weight *= (is_rarest ? RAREST_PEAK : DRIFT_PEAK) * (STRAY_SHARE + drift * drift);
            repeats |= (tile == before[2]) | (tile == before[3]);
        }
        candidates->odds[i] = total += weight * (repeats ? REPEAT_SHARE : 1);
    }
    double roll = random_unit(stream, x, y) * total;
    int chosen = 0;
    for (int i = 0; i + 1 < candidates->count; i++) {
        chosen += candidates->odds[i] <= roll;
    }
    return candidates->cells[chosen];
}

static void lay_terrain(TileMap *map, int terrain, TerrainGrid grid, Stream stream, Arena *scratch)
{
    const TileSet *set = &map->source->tile_sets[0];
    Candidates *by_mask = ARENA_ARRAY(scratch, Candidates, MASK_COUNT + 1);
    for (int y = 0; y < map->rows; y++) {
        for (int x = 0; x < map->columns; x++) {
            MapCell *cell = &map->cells[y * map->columns + x];
            int mask = mask_at(grid, x, y, set->terrains[terrain].match);
            Candidates *candidates = &by_mask[mask + 1];
            if (!candidates->listed) {
                list_candidates(candidates, set, terrain, mask, scratch);
            }
            if (candidates->count && (mask >= 0 || cell->tile == NO_TILE)) {
                *cell = candidates->count == 1 ? candidates->cells[0]
                                               : choose(map, candidates, stream, x, y);
            }
        }
    }
}

/* Whether a cell is off the map, or holds a tile of `terrain` that has no edge. */
static bool is_field(const TileMap *map, TerrainGrid grid, int terrain, int x, int y)
{
    const TileSet *set = &map->source->tile_sets[0];
    if (x < 0 || y < 0 || x >= map->columns || y >= map->rows) {
        return true;
    }
    if (is_filled(grid, x, y) && grid.filled[y * grid.columns + x] == FILLED_PLAIN) {
        return false;
    }
    const Tile *tile = tile_at(map, x, y) == NO_TILE ? NULL : &set->tiles[tile_at(map, x, y)];
    return tile && tile->terrain == terrain &&
           (terrain < 0 || tile->mask == mask_reduce(MASK_COUNT - 1, set->terrains[terrain].match));
}

static void lay_tone(TileMap *map, int tone, TerrainGrid grid, Stream stream, Arena *scratch)
{
    const double WIDTH = 2.6, HEIGHT = 1.9, SHADED = 0.44; /* of patches in cells, and of noise */
    int over = map->source->tile_sets[0].terrains[tone].over;
    int columns = map->columns + 1;
    uint8_t *corners = ARENA_ARRAY(scratch, uint8_t, columns * (map->rows + 1));
    for (int i = 0; i < columns * (map->rows + 1); i++) {
        int x = i % columns;
        int y = i / columns;
        corners[i] = is_field(map, grid, over, x, y) && is_field(map, grid, over, x - 1, y) &&
                     is_field(map, grid, over, x, y - 1) &&
                     is_field(map, grid, over, x - 1, y - 1) &&
                     noise_plane(stream, (x + y / 2.0) / WIDTH, y / HEIGHT, 0, 0) < SHADED;
    }
    lay_terrain(map, tone, (TerrainGrid){corners, columns, map->rows + 1}, stream, scratch);
}

void tilemap_fill(TileMap *map, int terrain, TerrainGrid grid, Stream stream, Arena *scratch)
{
    const TileSet *set = &map->source->tile_sets[0];
    lay_terrain(map, terrain, grid, stream, scratch);
    for (int i = 0; i < set->terrain_count; i++) {
        if (set->terrains[i].is_tone) {
            lay_tone(map, i, grid, stream_branch(stream, i), scratch);
        }
    }
}

Rect tilemap_extent(const TileMap *map)
{
    const TileSet *set = &map->source->tile_sets[0];
    const Frame *frame = &map->source->frames[set->first_frame];
    if (map->level) {
        return (Rect){0, 0, map->level->shown_columns * set->tile_width,
                      map->level->shown_rows * set->tile_height};
    }
    return (Rect){set->offset_x, set->offset_y, (map->columns - 1) * set->tile_width + frame->width,
                  (map->rows - 1) * set->tile_height + frame->height};
}

void tilemap_paint(const TileMap *map, const Import *tiles, int step, const Canvas *canvas,
                   const Workspace *work)
{
    level_paint(map, level_of(map, work->scratch), tiles, step, canvas, work);
}

typedef struct {
    const TileMap *map;
    const Import *tiles;
} ShownMap;

void tilemap_show(Plan *plan, const TileMap *map)
{
    plan->map = map;
    plan->model = arena_copy(plan->arena, &(ShownMap){map, import_source(plan, map->source)}, 1,
                             sizeof(ShownMap));
}

void tilemap_draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const ShownMap *shown = model;
    tilemap_paint(shown->map, shown->tiles, frame, canvas, work);
}
