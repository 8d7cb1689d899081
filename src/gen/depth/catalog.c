/* A kit's pieces as the frames and the tile set of a plan. */
#include "gen/depth/kit.h"

static void add_collision(Tile *tile, const Kit *kit, const KitPiece *piece, Arena *arena)
{
    static const Form box = {.collision = {{0, 0}, {1, 0}, {1, 1}, {0, 1}}, .collision_count = 4};
    const Form *form = piece->form ? piece->form : &box;
    Rect bounds = {0, 0, piece->form ? kit->tile_width : 0, kit->tile_height};
    for (int i = 0; i < piece->solid.width * piece->solid.height; i++) {
        if (piece->solid.texels[i].slices) {
            bounds = rect_union(bounds, (Rect){i % kit->tile_width, i / kit->tile_width, 1, 1});
        }
    }
    Point *points = ARENA_ARRAY(arena, Point, form->collision_count);
    for (int i = 0; i < form->collision_count; i++) {
        points[i] = (Point){bounds.x + round_int(form->collision[i].x * bounds.width),
                            bounds.y + round_int(form->collision[i].y * bounds.height)};
    }
    tile->collision = points;
    tile->collision_count = form->collision_count;
    tile->one_way = form->shape == SHAPE_PLATFORM;
}

bool catalog_add_tiles(const Kit *kit, Rect frame, Plan *plan, Error *error)
{
    Tile *tiles = ARENA_ARRAY(plan->arena, Tile, kit->count);
    Terrain *terrains = ARENA_ARRAY(plan->arena, Terrain, KIT_MATERIALS_MAX);
    int terrain_count = 0;
    for (int i = 0; i < kit->count; i++) {
        const KitPiece *piece = &kit->pieces[i];
        Frame still = {.name = piece->name,
                       .width = frame.width,
                       .height = frame.height,
                       .duration = STILL_DURATION,
                       .pivot = {-frame.x, -frame.y},
                       .cell = piece->cell};
        if (!plan_add_frame(plan, still, error)) {
            return false;
        }
        tiles[i] = (Tile){.frame = i, .frame_count = 1, .terrain = TERRAIN_NONE, .weight = 1};
        add_collision(&tiles[i], kit, piece, plan->arena);
        if (piece->flat) {
            tiles[i].terrain = piece->flat->terrain;
            tiles[i].mask = piece->flat->mask;
            tiles[i].weight = piece->flat->weight;
        } else if (kit->joined && piece->form->shape == SHAPE_BLOCK) {
            if (piece->first == i) {
                terrains[terrain_count++] =
                    (Terrain){piece->material->name, MATCH_SIDES,
                              .color = plan->scheme->inks[material_body(piece->material)]};
            }
            tiles[i].terrain = piece->first == i ? terrain_count - 1 : tiles[piece->first].terrain;
            tiles[i].mask = piece->joins;
        }
    }
    *ARENA_PUSH(plan->arena, plan->tile_sets, plan->tile_set_count) =
        (TileSet){.name = "tiles",
                  .frame_count = kit->count,
                  .columns = kit->columns,
                  .rows = kit->pieces[kit->count - 1].cell / kit->columns + 1,
                  .tile_width = kit->tile_width,
                  .tile_height = kit->tile_height,
                  .offset_x = -frame.x,
                  .offset_y = -frame.y,
                  .terrains = kit->flat_set ? kit->flat_set->terrains : terrains,
                  .terrain_count = kit->flat_set ? kit->flat_set->terrain_count : terrain_count,
                  .tiles = tiles,
                  .tile_count = kit->count};
    return true;
}

bool catalog_add_slices(const Kit *kit, Plan *plan, Error *error)
{
    enum {
        FPS = 1000 / STILL_DURATION
    };
    plan->columns = SLICE_COUNT * max_int(1, round_int(sqrt((double)kit->count / SLICE_COUNT)));
    for (int i = 0; i < kit->count; i++) {
        FrameSpec spec = {kit->pieces[i].name, kit->tile_width, kit->tile_height,
                          .count = SLICE_COUNT, .fps = FPS};
        if (!plan_add_animation(plan, spec, error)) {
            return false;
        }
    }
    return true;
}
