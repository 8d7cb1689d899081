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

static int shadow_reach(const BakeOptions *options)
{
    return max_int(1, SHADOW_REACH * options->kit->tile_width / 16);
}

Rect bake_frame(const BakeOptions *options)
{
    Rect swept =
        extrusion_bounds(options->extrusion, options->kit->tile_width, options->kit->tile_height);
    Rect frame = rect_grown(swept, options->outline);
    frame.height += options->shadow ? shadow_reach(options) : 0;
    /* Godot centres a picture on its cell, so an odd overhang would land between pixels. */
    frame.width += (frame.width - options->kit->tile_width) % 2;
    frame.height += (frame.height - options->kit->tile_height) % 2;
    return frame;
}

static Fit fit_of(const BakeOptions *options)
{
    Extrusion way = options->extrusion;
    int line = options->outline;
    if (!options->kit->joined) {
        return (Fit){0};
    }
    double steepness = (double)abs(way.y) / max_int(1, abs(way.x));
    return (Fit){.left = line + max_int(0, -way.x),
                 .right = line + max_int(0, way.x),
                 .top = way.y < 0 ? 0 : line,
                 .bottom = way.y > 0 ? 0 : line,
                 .seam_rows = clamp_int(round_int(steepness), 1, SEAM_ROWS_MAX)};
}

void bake_slice(const BakeOptions *options, int piece, int slice, const Canvas *canvas,
                Arena *scratch)
{
    Solid solid =
        kit_solid(options->kit, piece, options->kit->tile_width, fit_of(options), scratch);
    for (int y = 0; y < solid.height; y++) {
        for (int x = 0; x < solid.width; x++) {
            Fragment voxel = solid_voxel(&solid, x, y, slice, options->lit);
            paint_put(options->kit->paints, canvas, x, y, voxel.ink, voxel.shade);
        }
    }
}

/* A packed pixel has one colour for all its slices. Of the kit's it takes the face's, but along a
 * top the top's, with the front darkened. */
void bake_packed(const BakeOptions *options, int piece, int cube, const Canvas *canvas,
                 Arena *scratch)
{
    const Kit *kit = options->kit;
    Solid solid = kit_solid(kit, piece, kit->tile_width, fit_of(options), scratch);
    solid.joins = kit->pieces[piece].joins;
    for (int y = 0; y < solid.height; y++) {
        for (int x = 0; x < solid.width; x++) {
            const Texel *texel = solid_at(&solid, x, y);
            int bits = texel->slices | (texel->dimmed & 1 ? PACKED_DARKEN : 0);
            Fragment voxel = {.ink = texel->face};
            if (kit->pieces[piece].form && texel->slices) {
                Fragment back = solid_voxel(&solid, x, y, SLICE_COUNT - 1, true);
                bool is_top = back.ink && back.tilt.y > 0;
                voxel =
                    is_top ? back : solid_voxel(&solid, x, y, __builtin_ctz(texel->slices), true);
                bits |= is_top ? PACKED_DARKEN : 0;
            }
            canvas_rgba_row(canvas, y)[x] =
                packed_pixel(paint_color(kit->paints, voxel.ink, voxel.shade), bits, cube);
        }
    }
}

/* The shadow falls below and right of each slice that stands on the floor. It keeps within the
 * cell's columns, since the floor may end there. */
static void drop_shadow(const BakeOptions *options, const Surface *surface, const Solid *solid,
                        Fit fit, const SlicePlace *places)
{
    int size = options->kit->tile_width;
    int reach = shadow_reach(options) + options->outline;
    int floor_row = fit.margin_y + size - 1;
    int left = (int)places[0].x + fit.margin_x + fit.left;
    int right = left + size - fit.left - options->outline;
    Fragment shadow = {SHADOW_INK, {0, TILT_FULL}, .depth = SLICE_COUNT - 1};
    for (int i = 0; i < SLICE_COUNT * solid->width; i++) {
        int slice = i / solid->width;
        int x = (int)places[slice].x + i % solid->width;
        int y = (int)places[slice].y + floor_row;
        for (int k = 0; solid_slices(solid, i % solid->width, floor_row) >> slice & 1 &&
                        k < reach * (reach + 1);
             k++) {
            int across = x + 1 + k % reach;
            if (across >= left && across < right) {
                surface_put(surface, across, y + k / reach, shadow);
            }
        }
    }
}

Surface bake_piece(const BakeOptions *options, int piece, Arena *arena)
{
    const Kit *kit = options->kit;
    const KitPiece *own = &kit->pieces[piece];
    Extrusion way = options->extrusion;
    Fit fit = fit_of(options);
    int joins = kit->joined ? own->joins : 0;
    if (joins) {
        bool is_slope = own->form->left != own->form->right;
        way.x = is_slope ? 0 : way.x; /* so that its top meets a block's at both ends */
        fit.margin_x = min_int(abs(way.x) + 2, kit->tile_width);
        fit.margin_y = min_int(abs(way.y) + 2, kit->tile_height);
    }
    Solid solid = kit_solid(kit, piece, kit->tile_width, fit, arena);
    Shell shell = solid_shell(&solid, way.flush, options->lit, arena);

    /* The stage has a pixel more all round, for the outline to see what lies past the frame. */
    Rect frame = bake_frame(options);
    Surface stage = surface_new((Rect){-1, -1, frame.width + 2, frame.height + 2}, NULL, arena);
    SlicePlace places[SLICE_MAX];
    extrusion_places(way, -frame.x - fit.margin_x, -frame.y - fit.margin_y, places);
    shell_sweep(&stage, &shell, places, 0, joins);
    if (options->outline) {
        surface_outline(&stage, (LineStyle){0}, arena);
    }
    if (options->shadow && own->form->stands && !(own->joins & MASK_S)) {
        drop_shadow(options, &stage, &solid, fit, places);
    }

    int left = joins & MASK_W ? -frame.x : 0;
    int top = joins & MASK_N ? -frame.y : 0;
    int right = joins & MASK_E ? kit->tile_width - frame.x : frame.width;
    int bottom = joins & MASK_S ? kit->tile_height - frame.y : frame.height;
    return (Surface){
        {left, top, right - left, bottom - top}, stage.stride, surface_at(&stage, left, top), NULL};
}
