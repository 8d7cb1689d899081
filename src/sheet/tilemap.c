#include "sheet/tilemap.h"

#include "paint/noise.h"

TileMap *tilemap_new(Arena *arena, const Plan *source, int columns, int rows)
{
    TileMap *map = ARENA_NEW(arena, TileMap);
    *map = (TileMap){source, columns, rows, ARENA_ARRAY(arena, MapCell, columns * rows)};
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
} Rivals;

static void list_rivals(Rivals *rivals, const TileSet *set, int terrain, int mask, Arena *scratch)
{
    rivals->listed = true;
    for (int i = 0; i < set->tile_count; i++) {
        const Tile *tile = &set->tiles[i];
        int turns = mask < 0 ? 0 : tile_fit(set, tile, mask);
        if (tile->terrain == (mask < 0 ? TERRAIN_GROUND : terrain) && turns >= 0) {
            *ARENA_PUSH(scratch, rivals->cells, rivals->count) = (MapCell){i, turns};
            rivals->top_weight = max_real(rivals->top_weight, tile->weight);
            rivals->least_weight =
                rivals->count > 1 ? min_real(rivals->least_weight, tile->weight) : tile->weight;
        }
    }
    rivals->odds = ARENA_ARRAY(scratch, double, rivals->count);
}

static int tile_at(const TileMap *map, int x, int y)
{
    return x >= 0 && y >= 0 ? map->cells[y * map->columns + x].tile : NO_TILE;
}

/* Repeats along a row or a column would betray the grid. Rare tiles look less like a pattern when
 * they gather in drifts, and the rarest gather where the others do not. */
static MapCell choose(const TileMap *map, const Rivals *rivals, Stream stream, int x, int y)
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
        rivals->least_weight < rivals->top_weight
            ? noise_plane(stream_branch(stream, 0), x / DRIFT_CELLS, y / DRIFT_CELLS, 0, 0)
            : 0;
    double total = 0;
    for (int i = 0; i < rivals->count; i++) {
        int tile = rivals->cells[i].tile;
        double weight = tiles[tile].weight;
        bool repeats = (tile == before[0]) | (tile == before[1]);
        if (weight < rivals->top_weight) {
            bool is_rarest = weight <= rivals->least_weight;
            double drift = smoothstep(DRIFT_START, DRIFT_FULL, is_rarest ? 1 - noise : noise);
            weight *= (is_rarest ? RAREST_PEAK : DRIFT_PEAK) * (STRAY_SHARE + drift * drift);
            repeats |= (tile == before[2]) | (tile == before[3]);
        }
        rivals->odds[i] = total += weight * (repeats ? REPEAT_SHARE : 1);
    }
    double roll = random_unit(stream, x, y) * total;
    int chosen = 0;
    for (int i = 0; i + 1 < rivals->count; i++) {
        chosen += rivals->odds[i] <= roll;
    }
    return rivals->cells[chosen];
}

void tilemap_fill(TileMap *map, int terrain, TerrainGrid grid, Stream stream, Arena *scratch)
{
    const TileSet *set = &map->source->tile_sets[0];
    Rivals *by_mask = ARENA_ARRAY(scratch, Rivals, MASK_COUNT + 1);
    for (int y = 0; y < map->rows; y++) {
        for (int x = 0; x < map->columns; x++) {
            MapCell *cell = &map->cells[y * map->columns + x];
            int mask = mask_at(grid, x, y, set->terrains[terrain].match);
            Rivals *rivals = &by_mask[mask + 1];
            if (!rivals->listed) {
                list_rivals(rivals, set, terrain, mask, scratch);
            }
            if (rivals->count && (mask >= 0 || cell->tile == NO_TILE)) {
                *cell = rivals->count == 1 ? rivals->cells[0] : choose(map, rivals, stream, x, y);
            }
        }
    }
}

Rect tilemap_extent(const TileMap *map)
{
    const TileSet *set = &map->source->tile_sets[0];
    const Frame *frame = &map->source->frames[set->first_frame];
    return (Rect){set->offset_x, set->offset_y, (map->columns - 1) * set->tile_width + frame->width,
                  (map->rows - 1) * set->tile_height + frame->height};
}

typedef struct {
    const TileMap *map;
    const Import *tiles;
    int step;
    const Canvas *canvas;
    Arena *arena;
    Canvas (*pictures)[4]; /* of each tile at each turn; a width marks the ones in use */
} Painter;

static void draw_tile(void *context, int index, const Workspace *work)
{
    const Painter *painter = context;
    const TileSet *set = &painter->map->source->tile_sets[0];
    const Tile *tile = &set->tiles[index];
    int frame = set->first_frame + tile->frame + painter->step % tile->frame_count;
    Canvas upright = {0};
    for (int turns = 0; turns < 4; turns++) {
        if (painter->pictures[index][turns].width) {
            if (!upright.pixels) {
                const Frame *size = &painter->map->source->frames[frame];
                upright = canvas_like(painter->arena, painter->canvas, size->width, size->height);
                import_draw(painter->tiles, frame, &upright, work);
            }
            painter->pictures[index][turns] = canvas_turned(painter->arena, &upright, turns);
        }
    }
}

static void paint_band(void *context, int top, int bottom, const Workspace *work)
{
    (void)work;
    const Painter *painter = context;
    const TileMap *map = painter->map;
    const TileSet *set = &map->source->tile_sets[0];
    const Frame *frame = &map->source->frames[set->first_frame];
    bool overlaps = frame->width > set->tile_width || frame->height > set->tile_height;
    Canvas band =
        canvas_window(painter->canvas, (Rect){0, top, painter->canvas->width, bottom - top});
    int first_row = max_int(0, (top - frame->height) / set->tile_height);
    for (int y = min_int(map->rows - 1, (bottom - 1) / set->tile_height); y >= first_row; y--) {
        for (int x = 0; x < map->columns; x++) {
            MapCell cell = map->cells[y * map->columns + x];
            if (cell.tile != NO_TILE) {
                (overlaps ? canvas_blit
                          : canvas_copy)(&band, &painter->pictures[cell.tile][cell.turns],
                                         x * set->tile_width, y * set->tile_height - top);
            }
        }
    }
}

void tilemap_paint(const TileMap *map, const Import *tiles, int step, const Canvas *canvas,
                   const Workspace *work)
{
    int tile_count = map->source->tile_sets[0].tile_count;
    Painter painter = {map, tiles, step, canvas, work->scratch, NULL};
    painter.pictures = arena_alloc(work->scratch, (size_t)tile_count, sizeof *painter.pictures);
    for (int i = 0; i < map->columns * map->rows; i++) {
        if (map->cells[i].tile != NO_TILE) {
            painter.pictures[map->cells[i].tile][map->cells[i].turns].width = 1;
        }
    }
    parallel_for(work->pool, tile_count, draw_tile, &painter);
    parallel_rows(work->pool, min_int(canvas->width, 1024), canvas->height, paint_band, &painter);
}
