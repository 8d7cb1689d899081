/* A joined tile never draws where a neighbour does, so a wall is right in any draw order. It is
 * carved on past the sides that join, drawn, and cut off at those sides again. Its top may hang
 * over the empty cell above, but its side stays in its own cell, for which the face gives up some
 * room: no neighbour mask tells a tile whether the cell at its corner is free. */
#include "gen/depth/bake.h"

#include <stdlib.h>

#include "gen/depth/packed.h"

enum {
    SHADOW_REACH = 2, /* pixels that a shadow falls, in a tile of 16 */
    SEAM_ROWS_MAX = 2,
};

static int shadow_reach(const Baking *baking)
{
    return max_int(1, SHADOW_REACH * baking->kit.tile_width / USUAL_TILE);
}

static Rect cell_of(const Kit *kit)
{
    return (Rect){0, 0, kit->tile_width, kit->tile_height};
}

Rect bake_frame(const Baking *baking)
{
    Rect cell = cell_of(&baking->kit);
    Rect frame =
        rect_grown(extrusion_bounds(baking->extrusion, cell.width, cell.height), baking->outline);
    frame.height += baking->shadow ? shadow_reach(baking) : 0;
    /* Godot centres a picture on its cell, so an odd overhang would land between pixels. */
    frame.width += (frame.width - cell.width) % 2;
    frame.height += (frame.height - cell.height) % 2;
    return frame;
}

bool bake_add_frames(const Baking *baking, Plan *plan, Error *error)
{
    const Kit *kit = &baking->kit;
    bool is_sliced = baking->output == OUTPUT_SLICES;
    Rect frame = is_sliced || baking->output == OUTPUT_PACKED ? cell_of(kit) : bake_frame(baking);
    Tile *tiles = ARENA_ARRAY(plan->arena, Tile, kit->count);
    for (int i = 0; i < kit->count; i++) {
        FrameSpec spec = {kit->pieces[i].name,  frame.width, frame.height,
                          {-frame.x, -frame.y}, SLICE_COUNT, .fps = 1000.0 / STILL_DURATION};
        if (!(is_sliced ? plan_add_animation : plan_add_still)(plan, spec, error)) {
            return false;
        }
        plan->frames[i].cell = is_sliced ? 0 : kit->pieces[i].cell;
        tiles[i] = kit->pieces[i].tile;
        tiles[i].frame = i;
        tiles[i].frame_count = 1;
    }
    if (is_sliced) {
        plan->columns = SLICE_COUNT * max_int(1, round_int(sqrt((double)kit->count / SLICE_COUNT)));
        plan->facts.slices = (Slices){SLICE_COUNT, .depth = kit->tile_width};
        return true;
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
                  .terrains = kit->terrains,
                  .terrain_count = kit->terrain_count,
                  .tiles = tiles,
                  .tile_count = kit->count};
    return true;
}

static Fit fit_of(const Baking *baking)
{
    Extrusion way = baking->extrusion;
    Rect cell = cell_of(&baking->kit);
    int line = baking->outline;
    if (!baking->kit.joined) {
        return (Fit){cell, cell, 0};
    }
    int top = way.y < 0 ? 0 : line;
    Rect room = {line + max_int(0, -way.x), top, cell.width - 2 * line - abs(way.x),
                 cell.height - top - (way.y > 0 ? 0 : line)};
    double steepness = (double)abs(way.y) / max_int(1, abs(way.x));
    return (Fit){room, cell, clamp_int(round_int(steepness), 1, SEAM_ROWS_MAX)};
}

/* A packed pixel has one colour for all its slices. Of the kit's it takes the face's, but along a
 * top the top's, with the front darkened. */
static Color pack_texel(const Baking *baking, const Solid *solid, bool is_drawn, int x, int y)
{
    const Texel *texel = solid_at(solid, x, y);
    int bits = texel->slices | (texel->dimmed & 1 ? PACKED_DARKEN : 0);
    Fragment voxel = {.ink = texel->face};
    if (is_drawn && texel->slices) {
        Fragment back = solid_voxel(solid, x, y, SLICE_COUNT - 1, true);
        bool is_top = back.ink && back.tilt.y > 0;
        voxel = is_top ? back : solid_voxel(solid, x, y, __builtin_ctz(texel->slices), true);
        bits |= is_top ? PACKED_DARKEN : 0;
    }
    return packed_pixel(paint_color(baking->kit.paints, voxel.ink, voxel.shade), bits,
                        baking->cube);
}

/* The shadow falls below and right of each voxel that stands on the floor. It keeps within the
 * cell's columns, since the floor may end there. */
static void drop_shadow(const Baking *baking, const Surface *surface, const Solid *solid,
                        const SlicePlace *places)
{
    int size = baking->kit.tile_width;
    int reach = shadow_reach(baking) + baking->outline;
    int left = fit_of(baking).room.x;
    Fragment shadow = {SHADOW_INK, {0, TILT_FULL}, .depth = SLICE_COUNT - 1};
    for (int i = 0; i < SLICE_COUNT * size; i++) {
        SlicePlace place = places[i / size];
        bool stands = solid_at(solid, i % size, size - 1)->slices >> i / size & 1;
        for (int k = 0; stands && k < reach * (reach + 1); k++) {
            int x = (int)place.x + i % size + 1 + k % reach;
            if (x >= left && x < size - baking->outline) {
                surface_put(surface, x, (int)place.y + size - 1 + k / reach, shadow);
            }
        }
    }
}

static void bake_piece(const Baking *baking, int piece, const Canvas *canvas, Arena *arena)
{
    const Kit *kit = &baking->kit;
    const Form *form = kit->pieces[piece].form;
    Extrusion way = baking->extrusion;
    Fit fit = fit_of(baking);
    int joins = kit->joined ? kit->pieces[piece].joins : 0;
    if (joins) {
        bool is_slope = form->top[0] != form->top[1] || form->bottom[0] != form->bottom[1];
        way.x = is_slope ? 0 : way.x; /* so that its top meets a block's at both ends */
        fit.area = rect_grown(rect_union(fit.area, rect_moved(fit.area, -way.x, -way.y)), 1);
    }
    Solid solid = kit_solid(kit, piece, kit->tile_width, fit, arena);
    if (joins) {
        solid_run_on(&solid, mask_of_sides(joins));
    }
    Shell shell = solid_shell(&solid, way.flush, baking->lit, arena);

    /* The surface has a pixel more all round, for the outline to see what lies past the cut. */
    Rect frame = bake_frame(baking);
    Rect kept = sides_moved(frame, joins, cell_of(kit));
    Surface surface = surface_new(rect_grown(kept, 1), NULL, arena);
    SlicePlace places[SLICE_MAX];
    extrusion_places(way, places);
    shell_sweep(&surface, &shell, places, 0);
    if (baking->outline) {
        surface_outline(&surface, (LineStyle){0}, arena);
    }
    if (baking->shadow && form->stands && !(kit->pieces[piece].joins & SIDE_S)) {
        drop_shadow(baking, &surface, &solid, places);
    }
    Canvas window = canvas_window(canvas, rect_moved(kept, -frame.x, -frame.y));
    surface_draw(&surface, &baking->finish, &window, -kept.x, -kept.y);
}

void bake_draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Baking *baking = model;
    const Kit *kit = &baking->kit;
    bool is_sliced = baking->output == OUTPUT_SLICES;
    if (!is_sliced && baking->output != OUTPUT_PACKED) {
        bake_piece(baking, frame, canvas, work->scratch);
        return;
    }
    int piece = is_sliced ? frame / SLICE_COUNT : frame;
    bool is_drawn = kit->pieces[piece].form != NULL;
    Solid solid = kit_solid(kit, piece, kit->tile_width, fit_of(baking), work->scratch);
    Surface surface = surface_new(is_sliced ? solid.box : (Rect){0}, NULL, work->scratch);
    if (is_drawn && !is_sliced) {
        solid_run_on(&solid, mask_of_sides(kit->pieces[piece].joins));
    }
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            if (is_sliced) {
                *surface_at(&surface, x, y) =
                    solid_voxel(&solid, x, y, frame % SLICE_COUNT, baking->lit);
            } else {
                canvas_rgba_row(canvas, y)[x] = pack_texel(baking, &solid, is_drawn, x, y);
            }
        }
    }
    surface_draw(&surface, &baking->finish, canvas, 0, 0);
}
