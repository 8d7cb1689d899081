#include "gen/depth/scenery.h"

enum {
    CARVED_SIZE_MIN = 8 /* smaller tiles are shrunk from this size */
};

static const Extrusion LAYER = {.slice_count = SLICE_COUNT, .flush = true};

void scenery_set_planes(Scenery *scenery, double perspective, double angle, double length)
{
    double travelled = 0;
    for (int i = 0; i < PLANE_COUNT; i++) {
        double scale = 1 / (1 + perspective * i);
        Extrusion way = extrusion_new(angle, travelled, SLICE_COUNT, true);
        scenery->planes[i] =
            (LayerPlane){max_int(1, round_int(scenery->kit->tile_width * scale)),
                         max_int(1, round_int(scenery->kit->tile_height * scale)), way.x, way.y};
        travelled += length * scale;
    }
}

void scenery_build_layer(Scenery *scenery, int layer, Stream stream, Arena *arena, Arena *scratch)
{
    const Kit *kit = scenery->kit;
    /* Far tiles are carved at the size they are seen at, which keeps their lines whole. */
    int size = max_int(CARVED_SIZE_MIN, scenery->planes[layer].width);
    Rect cell = {0, 0, size, size};
    Shell *shells = scenery->shells[layer] = ARENA_ARRAY(arena, Shell, kit->count);
    KitLevel *level = &scenery->levels[layer];
    *level = kit_choose(kit, *level, stream, arena);
    for (int i = 0; i < level->columns * level->rows; i++) {
        int piece = level->cells[i];
        if (piece != NO_TILE && !shells[piece].width) {
            const KitPiece *own = &kit->pieces[piece];
            Solid solid = kit_solid(kit, piece, size, (Fit){cell, cell, 1}, scratch);
            if (kit->joined) { /* only at these sides is there sure to be a neighbour */
                solid_run_on(&solid, mask_of_sides(own->joins & own->form->ends));
            }
            shells[piece] = solid_shell(&solid, LAYER.flush, true, arena);
        }
    }
}

/* A place is given in tiles. The level's corner lies on a whole pixel of each plane. */
static Point project_on_plane(const Scenery *scenery, Camera camera, Point tiles, int number)
{
    const LayerPlane *plane = &scenery->planes[number];
    double left = camera.centre.x - camera.eye.x * plane->width / scenery->kit->tile_width;
    double top = camera.centre.y - camera.eye.y * plane->height / scenery->kit->tile_height;
    return (Point){round_int(left) + plane->x + tiles.x * plane->width,
                   round_int(top) + plane->y + tiles.y * plane->height};
}

Point scenery_project(const Scenery *scenery, Camera camera, Point place, int depth)
{
    Point tiles = {place.x / scenery->kit->tile_width, place.y / scenery->kit->tile_height};
    int held = clamp_int(depth, 0, LAYER_MAX * SLICE_COUNT - 1);
    return point_lerp(project_on_plane(scenery, camera, tiles, held / SLICE_COUNT),
                      project_on_plane(scenery, camera, tiles, held / SLICE_COUNT + 1),
                      extrusion_share(LAYER, held % SLICE_COUNT));
}

Rect scenery_bounds(const Scenery *scenery, Camera camera)
{
    Rect bounds = {0};
    for (int i = 0; i <= scenery->layer_count; i++) {
        Point corner = project_on_plane(scenery, camera, (Point){0, 0}, i);
        bounds = rect_union(bounds, (Rect){(int)corner.x, (int)corner.y,
                                           scenery->columns * scenery->planes[i].width,
                                           scenery->rows * scenery->planes[i].height});
    }
    return bounds;
}

double scenery_cost(const Scenery *scenery, Camera camera, int width, int height)
{
    const double face_cost = 4, rim_cost = 6; /* for a pixel, and for each step that a rim sweeps */
    double cost = 0;
    for (int layer = 0; layer < scenery->layer_count; layer++) {
        const LayerPlane *front = &scenery->planes[layer];
        const LayerPlane *back = front + 1;
        double furthest = max_real(max_real(fabs(camera.centre.x), width),
                                   max_real(fabs(camera.centre.y), height));
        double sweep = furthest * (front->width - back->width) / front->width +
                       length_of(back->x - front->x, back->y - front->y) + SLICE_COUNT;
        double seen = min_real(scenery->columns, (width + sweep) / front->width + 2) *
                      min_real(scenery->rows, (height + sweep) / front->height + 2);
        double side = max_int(scenery->kit->tile_width, scenery->kit->tile_height);
        cost += (double)scenery->columns * scenery->rows +
                seen * side * (side * face_cost + sweep * rim_cost);
    }
    return cost;
}

static void draw_tile(const Scenery *scenery, Camera camera, int layer, Point cell,
                      const Shell *shell, const Surface *surface)
{
    const LayerPlane *planes = &scenery->planes[layer];
    Point front = project_on_plane(scenery, camera, cell, layer);
    Point back = project_on_plane(scenery, camera, cell, layer + 1);
    if (min_real(front.x, back.x) >= surface->box.width ||
        min_real(front.y, back.y) >= surface->box.height ||
        max_real(front.x, back.x) + planes->width < 0 ||
        max_real(front.y, back.y) + planes->height < 0) {
        return;
    }
    SlicePlace places[SLICE_MAX];
    for (int slice = 0; slice < SLICE_COUNT; slice++) {
        double share = extrusion_share(LAYER, slice);
        Point corner = point_lerp(front, back, share);
        double scale = max_real(lerp(planes[0].width, planes[1].width, share) / shell->width,
                                lerp(planes[0].height, planes[1].height, share) / shell->height);
        places[slice] = (SlicePlace){corner.x, corner.y, scale};
    }
    shell_sweep(surface, shell, places, layer * SLICE_COUNT);
}

void scenery_draw(const Scenery *scenery, Camera camera, const Surface *surface)
{
    for (int layer = 0; layer < scenery->layer_count; layer++) {
        KitLevel level = scenery->levels[layer];
        for (int i = 0; i < level.columns * level.rows; i++) {
            if (level.cells[i] != NO_TILE) {
                int row = scenery->rows - level.rows + i / level.columns;
                draw_tile(scenery, camera, layer, (Point){i % level.columns, row},
                          &scenery->shells[layer][level.cells[i]], surface);
            }
        }
    }
}
