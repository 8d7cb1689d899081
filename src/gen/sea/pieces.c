#include "gen/sea/pieces.h"

#include "paint/vector.h"
#include "sheet/tilemap.h"

bool pieces_add(Pieces *pieces, const char *name, Rect box, Point pivot, Plan *plan, Error *error)
{
    Point corner = {box.x, box.y};
    *ARENA_PUSH(plan->arena, pieces->corners, pieces->count) = corner;
    FrameSpec spec = {name,           box.width,   box.height,   point_sub(pivot, corner),
                      pieces->frames, pieces->fps, pieces->loops};
    return plan_add_animation(plan, spec, error);
}

bool pieces_check_tiles(int size, int width, int height, Error *error)
{
    return (width % size == 0 && height % size == 0) ||
           FAIL(error, "tile_size: %d must divide both the width, %d, and the height, %d", size,
                width, height);
}

/* A picture that tiles sideways is laid twice. */
static const TileMap *sample_map(const TileBand *bands, int columns, bool repeats, Plan *plan)
{
    int rows = 0;
    for (const TileBand *band = bands; band->name; band++) {
        rows += band->rows * band->shown;
    }
    TileMap *map = tilemap_new(plan->arena, plan, columns * (1 + repeats), rows);
    MapCell *cell = map->cells;
    for (int top = 0; bands->name; top += bands++->rows) {
        for (int i = 0; i < bands->rows * bands->shown * map->columns; i++) {
            cell++->tile = (top + i / map->columns % bands->rows) * columns + i % columns;
        }
    }
    return map;
}

bool pieces_add_tiles(Pieces *pieces, const char *name, int size, const TileBand *bands, Plan *plan,
                      Error *error)
{
    int columns = pieces->width / size;
    Tile *tiles = NULL;
    int count = 0;
    for (const TileBand *band = bands; band->name; band++) {
        for (int i = 0; i < band->rows * columns; i++) {
            Rect box = {count % columns * size, count / columns * size, size, size};
            const char *row =
                band->first < 0 ? "" : string_printf(plan->arena, "_%d", band->first + i / columns);
            *ARENA_PUSH(plan->arena, tiles, count) =
                (Tile){plan->frame_count, pieces->frames, TERRAIN_NONE, .weight = 1};
            if (!pieces_add(pieces,
                            string_printf(plan->arena, "%s%s_%d", band->name, row, i % columns),
                            box, (Point){box.x, box.y}, plan, error)) {
                return FAIL_IN(error, "tile_size");
            }
        }
    }
    for (int i = 0; i < plan->frame_count; i++) {
        plan->frames[i].cell = i;
    }
    *ARENA_PUSH(plan->arena, plan->tile_sets, plan->tile_set_count) = (TileSet){
        name, 0, plan->frame_count, pieces->frames, count, size, size, .tiles = tiles, count};
    plan->sample = sample_map(bands, columns, pieces->wraps, plan);
    return true;
}

typedef struct {
    const Canvas *pictures;
    DrawFunction *draw;
    const void *model;
} Pictures;

static void draw_picture(void *context, int frame, const Workspace *work)
{
    const Pictures *all = context;
    all->draw(all->model, frame, &all->pictures[frame], work);
}

void pieces_render(Pieces *pieces, DrawFunction *draw, const void *model, Plan *plan)
{
    Canvas *pictures = ARENA_ARRAY(plan->arena, Canvas, pieces->frames);
    for (int frame = 0; frame < pieces->frames; frame++) {
        pictures[frame] = plan_canvas(plan, plan->arena, pieces->width, pieces->height);
    }
    pieces->pictures = pictures;
    parallel_for(plan->pool, pieces->frames, draw_picture, &(Pictures){pictures, draw, model});
}

void pieces_draw(const Pieces *pieces, int frame, const Canvas *canvas)
{
    Point corner = pieces->corners[frame / pieces->frames];
    canvas_copy(canvas, &pieces->pictures[frame % pieces->frames], -(int)corner.x, -(int)corner.y);
}
