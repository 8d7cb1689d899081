#include "sheet/filter.h"

#include "sheet/tilemap.h"

typedef struct {
    const Plan *source;
    int factor;
} Scaled;

static void draw_scaled(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Scaled *scaled = model;
    Canvas small = plan_render(scaled->source, frame, work);
    canvas_upscale(canvas, &small, scaled->factor);
}

static Point scale_point(Point point, int factor)
{
    return (Point){point.x * factor, point.y * factor};
}

static void scale_tile_set(Arena *arena, TileSet *set, int factor)
{
    set->tile_width *= factor;
    set->tile_height *= factor;
    set->offset_x *= factor;
    set->offset_y *= factor;
    Tile *tiles = arena_copy(arena, set->tiles, (size_t)set->tile_count, sizeof *tiles);
    for (Tile *tile = tiles; tile < tiles + set->tile_count; tile++) {
        Point *points = ARENA_ARRAY(arena, Point, tile->collision_count);
        for (int i = 0; i < tile->collision_count; i++) {
            points[i] = scale_point(tile->collision[i], factor);
        }
        tile->collision = points;
    }
    set->tiles = tiles;
}

/* Points a map of `source` at tiles that are scaled along with it. */
static bool scale_map(const TileMap **map, const Plan *source, Plan *plan, int factor, Error *error)
{
    if (!*map) {
        return true;
    }
    Plan *tiles = plan;
    if ((*map)->source != source && !filter_scale((*map)->source, factor, &tiles, error)) {
        return false;
    }
    TileMap *copy = arena_copy(plan->arena, *map, 1, sizeof *copy);
    copy->source = tiles;
    *map = copy;
    return true;
}

bool filter_scale(const Plan *source, int factor, Plan **scaled, Error *error)
{
    Arena *arena = source->arena;
    Plan *plan = arena_copy(arena, source, 1, sizeof *plan);
    *scaled = plan;
    plan->model = arena_copy(arena, &(Scaled){source, factor}, 1, sizeof(Scaled));
    plan->draw = draw_scaled;
    plan->extras = extras_copy(arena, source->extras, factor);
    plan->frames = arena_copy(arena, source->frames, (size_t)plan->frame_count, sizeof(Frame));
    for (Frame *frame = plan->frames; frame < plan->frames + plan->frame_count; frame++) {
        frame->width *= factor;
        frame->height *= factor;
        frame->pivot = scale_point(frame->pivot, factor);
        frame->extras = extras_copy(arena, frame->extras, factor);
    }
    plan->tile_sets =
        arena_copy(arena, source->tile_sets, (size_t)plan->tile_set_count, sizeof(TileSet));
    for (int i = 0; i < plan->tile_set_count; i++) {
        scale_tile_set(arena, &plan->tile_sets[i], factor);
    }
    return (plan_finish(plan, error) || FAIL_IN(error, "scale")) &&
           scale_map(&plan->map, source, plan, factor, error) &&
           scale_map(&plan->sample, source, plan, factor, error);
}

typedef struct {
    const void *model;
    DrawFunction *draw;
    const Recolor *recolor;
} Recolored;

static void draw_recolored(const void *model, int frame, const Canvas *canvas,
                           const Workspace *work)
{
    const Recolored *recolored = model;
    recolored->draw(recolored->model, frame, canvas, work);
    recolor_canvas(recolored->recolor, canvas);
}

void filter_recolor(Plan *plan, const Recolor *recolor)
{
    if (plan->kind == PIXELS_RGBA) {
        Recolored recolored = {plan->model, plan->draw, recolor};
        plan->model = arena_copy(plan->arena, &recolored, 1, sizeof recolored);
        plan->draw = draw_recolored;
    } else if (plan->kind == PIXELS_INDEXED) {
        for (int slot = 1; slot < INK_COUNT; slot++) {
            if (plan->palette.used[slot]) {
                plan->palette.colors[slot] = recolor_nearest(recolor, plan->palette.colors[slot]);
            }
        }
    }
    if (plan->map && plan->map->source != plan) {
        Plan *tiles = arena_copy(plan->arena, plan->map->source, 1, sizeof *tiles);
        TileMap *map = arena_copy(plan->arena, plan->map, 1, sizeof *map);
        filter_recolor(tiles, recolor);
        map->source = tiles;
        plan->map = map;
    }
}
