/* Water cut into animated tiles. Each tile's frames fill one row of the sheet. */
#include "gen/sea/water.h"
#include "sheet/tilemap.h"

enum {
    SAMPLE_REPEATS = 2 /* of the strip, and of the deep row, in the map for previews */
};

static int columns_of(const Water *water)
{
    return water->width / water->tile_size;
}

/* The deep row is not counted. */
static int rows_of(const Water *water)
{
    return water->height / water->tile_size;
}

static const char *tile_name(const Water *water, int column, int row, Arena *arena)
{
    int surface_rows = (water->height - water->level + water->band) / water->tile_size + 1;
    if (row == rows_of(water)) {
        return string_printf(arena, "deep_%d", column);
    }
    return string_printf(arena, "%s_%d_%d", row < surface_rows ? "surface" : "body", row, column);
}

static const TileMap *sample_map(const Water *water, Plan *plan)
{
    int columns = columns_of(water);
    int rows = rows_of(water);
    TileMap *map = tilemap_new(plan->arena, plan, columns * SAMPLE_REPEATS, rows + SAMPLE_REPEATS);
    for (int y = 0; y < map->rows; y++) {
        for (int x = 0; x < map->columns; x++) {
            map->cells[y * map->columns + x].tile = min_int(y, rows) * columns + x % columns;
        }
    }
    return map;
}

bool water_add_tiles(const Water *water, Plan *plan, Error *error)
{
    int size = water->tile_size;
    if (water->width % size || water->height % size) {
        return FAIL(error, "tile_size: %d must divide both the width, %d, and the height, %d", size,
                    water->width, water->height);
    }
    int columns = columns_of(water);
    int count = columns * (rows_of(water) + 1);
    Tile *tiles = NULL;
    for (int i = 0; i < count;) {
        FrameSpec spec = {.name = tile_name(water, i % columns, i / columns, plan->arena),
                          .width = size,
                          .height = size,
                          .count = water->frames,
                          .fps = water->fps,
                          .loops = water_loops(water)};
        *ARENA_PUSH(plan->arena, tiles, i) = (Tile){.frame = plan->frame_count,
                                                    .frame_count = water->frames,
                                                    .terrain = TERRAIN_NONE,
                                                    .weight = 1};
        if (!plan_add_animation(plan, spec, error)) {
            return FAIL_IN(error, "tile_size");
        }
    }
    for (int i = 0; i < plan->frame_count; i++) {
        plan->frames[i].cell = i;
    }
    *ARENA_PUSH(plan->arena, plan->tile_sets, plan->tile_set_count) =
        (TileSet){.name = "water",
                  .frame_count = plan->frame_count,
                  .columns = water->frames,
                  .rows = count,
                  .tile_width = size,
                  .tile_height = size,
                  .tiles = tiles,
                  .tile_count = count};
    plan->sample = sample_map(water, plan);
    extras_add_number(plan->arena, &plan->extras, "strip_columns", columns, UNIT_PLAIN);
    extras_add_number(plan->arena, &plan->extras, "strip_rows", rows_of(water), UNIT_PLAIN);
    return true;
}

static void draw_whole_frame(void *context, int frame, const Workspace *work)
{
    const Sea *sea = context;
    const Water *water = &sea->water;
    const Canvas *whole = &sea->strips[frame];
    Canvas strip = canvas_window(whole, (Rect){0, 0, water->width, water->height});
    water_draw_strip(sea, frame, &strip, work->scratch);

    Canvas deep = canvas_window(whole, (Rect){0, water->height, water->width, water->tile_size});
    Ink fill =
        water->seabed > 0 ? ink_of(RAMP_WATER, STEP_SILHOUETTE) : sea->shader->inks[BANDS_MAX - 1];
    canvas_fill(&deep, canvas_rect(&deep), fill);
    Strip below = {&deep, .phase = loop_phase(frame, water->frames), ~sea->seed};
    draw_motes(&below, water->motes / 2, 0);
}

void water_cut_tiles(Sea *sea, Plan *plan)
{
    const Water *water = &sea->water;
    Canvas *strips = ARENA_ARRAY(plan->arena, Canvas, water->frames);
    for (int frame = 0; frame < water->frames; frame++) {
        strips[frame] =
            plan_canvas(plan, plan->arena, water->width, water->height + water->tile_size);
    }
    sea->strips = strips;
    parallel_for(plan->pool, water->frames, draw_whole_frame, sea);
}

void water_draw_tile(const Sea *sea, int frame, const Canvas *canvas)
{
    const Water *water = &sea->water;
    int tile = frame / water->frames;
    int columns = columns_of(water);
    canvas_copy(canvas, &sea->strips[frame % water->frames], -(tile % columns) * water->tile_size,
                -(tile / columns) * water->tile_size);
}
