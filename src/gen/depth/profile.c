/* The user's own tiles as solids. */
#include "gen/depth/kit.h"

#include "gen/depth/packed.h"
#include "paint/bevel.h"

enum {
    RECESS_MAX = SLICE_COUNT / 2,
    SHADOW_ALPHA = 128, /* a pixel that is clearer than this and darker than the next is a shadow */
    SHADOW_LUMA = 64
};

static void round_off(const Solid *solid, bool is_bevel, Arena *scratch)
{
    const double BEVEL_WIDTH = 1.5; /* pixels */
    int width = solid->box.width;
    int count = width * solid->box.height;
    Canvas mask = canvas_new(scratch, width, solid->box.height, CANVAS_INDEXED, NULL);
    for (int i = 0; i < count; i++) {
        mask.pixels[i] = solid_at(solid, i % width, i / width)->slices;
    }
    const float *inside = bevel_distances(&mask, width, WRAP_NONE, scratch);
    double radius = 0;
    for (int i = 0; i < count; i++) {
        radius = max_real(radius, (double)inside[i]);
    }
    Bevel bevel = bevel_new(&mask, is_bevel ? BEVEL_WIDTH : radius, WRAP_NONE, scratch);
    for (int i = 0; i < count; i++) {
        Texel *texel = solid_at(solid, i % width, i / width);
        double lean = 1 - ((double)inside[i] - 0.5) / radius;
        int recess = is_bevel ? inside[i] < 2 : round_int(RECESS_MAX * (1 - half_chord(1, lean)));
        texel->slices &= slices_between(recess, SLICE_COUNT - 1 - recess);
        texel->tilt = tilt_of(bevel_normal(&bevel, i % mask.width, i / mask.width));
    }
}

/* The tile's brightest colour is in front, and darker ones sink. A speck or a line sinks by one
 * slice at most, which `flush` draws in place, so only broad dark areas move. */
static void emboss(const Solid *solid, const Paints *paints, Arena *scratch)
{
    const double LEAN = 0.1; /* any more would change a step, and so repaint the art */
    int count = (solid->box.height - 1) * solid->stride + solid->box.width;
    int *lumas = ARENA_ARRAY(scratch, int, count);
    int darkest = UINT8_MAX, brightest = 0;
    for (int i = 0; i < count; i++) {
        if (solid->origin[i].slices) {
            lumas[i] = color_luma(paint_color(paints, solid->origin[i].face, 0));
            darkest = min_int(darkest, lumas[i]);
            brightest = max_int(brightest, lumas[i]);
        }
    }
    for (int i = 0, range = brightest - darkest + 1; i < count; i++) {
        Texel *texel = &solid->origin[i];
        int near = lumas[i]; /* the brightest around it */
        Vec3 fall = {0, 0, 0};
        for (int y = -SOLID_MARGIN; texel->slices && y <= SOLID_MARGIN; y++) {
            for (int x = -SOLID_MARGIN; x <= SOLID_MARGIN; x++) {
                int other = i + y * solid->stride + x;
                int luma = solid->origin[other].slices ? lumas[other] : lumas[i];
                near = max_int(near, luma);
                fall = vec3_add(fall, (Vec3){-luma * x, luma * y, 0});
            }
        }
        int own = (brightest - lumas[i]) * RECESS_MAX / range;
        int broad = (brightest - near) * RECESS_MAX / range;
        texel->slices &= (uint8_t)(SLICES_ALL << (texel->slices ? max_int(broad, own > 0) : 0));
        texel->tilt = tilt_of(vec3_scale(vec3_unit(fall), LEAN));
    }
}

typedef struct {
    Kit *kit;
    const Plan *source;
    Profile profile;
    int cube;
    Workspace work;
} TileImport;

/* With the last two profiles a pixel holds its own slices. */
static bool read_texel(const TileImport *import, const Canvas *frame, int x, int y, Texel *texel,
                       Error *error)
{
    Color pixel = canvas_color(frame, x, y);
    Color color = {pixel.r, pixel.g, pixel.b, pixel.a ? UINT8_MAX : 0};
    int bits = pixel.a;
    int slot = 0;
    if (import->profile < PROFILE_ALPHA) {
        bool is_shadow = pixel.a < SHADOW_ALPHA && color_luma(pixel) < SHADOW_LUMA;
        color = pixel;
        bits = is_shadow || !pixel.a ? 0 : SLICES_ALL;
        slot = frame->depth == CANVAS_INDEXED ? canvas_row(frame, y)[x] : 0;
    } else if (import->profile == PROFILE_PACKED &&
               !packed_read(pixel, import->cube, &color, &bits)) {
        return FAIL(error, "%s at %d,%d is no packed pixel with a cube of %d",
                    color_name(pixel).chars, x, y, import->cube);
    }
    *texel = (Texel){.slices = (uint8_t)(bits & SLICES_ALL), .dimmed = bits >= PACKED_DARKEN};
    bool ok = paints_add(import->kit->paints, color, import->source, slot, &texel->face, error);
    texel->body = texel->face;
    return ok;
}

/* It collides as the `box` around its pixels. */
static void add_piece(const TileImport *import, KitPiece piece, Rect box, Arena *arena)
{
    Kit *kit = import->kit;
    if (import->profile < PROFILE_ALPHA) {
        solid_calm_rim(&piece.solid, false);
    }
    if (import->profile == PROFILE_BEVEL || import->profile == PROFILE_ROUND) {
        round_off(&piece.solid, import->profile == PROFILE_BEVEL, import->work.scratch);
    } else if (import->profile == PROFILE_BRIGHTNESS) {
        emboss(&piece.solid, kit->paints, import->work.scratch);
    }
    Point corners[] = {{box.x, box.y},
                       {box.x + box.width, box.y},
                       {box.x + box.width, box.y + box.height},
                       {box.x, box.y + box.height}};
    piece.tile = (Tile){.terrain = TERRAIN_NONE,
                        .weight = 1,
                        .collision = arena_copy(arena, corners, COUNT_OF(corners), sizeof *corners),
                        .collision_count = COUNT_OF(corners)};
    *ARENA_PUSH(arena, kit->pieces, kit->count) = piece;
}

static bool add_pieces(const TileImport *import, int frame, int *cell, Error *error)
{
    Kit *kit = import->kit;
    Arena *arena = kit->paints->plan->arena;
    const char *name = import->source->frames[frame].name;
    Canvas canvas = plan_render(import->source, frame, &import->work);
    Rect box = {0, 0, kit->tile_width, kit->tile_height};
    if (canvas.width % box.width || canvas.height % box.height) {
        return FAIL(error,
                    "tile_size: %s is %d by %d, which does not divide into tiles of %d by %d", name,
                    canvas.width, canvas.height, box.width, box.height);
    }
    int columns = canvas.width / box.width;
    int count = columns * (canvas.height / box.height);
    Solid solid = solid_new(box, arena);
    for (int i = 0; i < count; i++, ++*cell) {
        Rect bounds = {0};
        for (int k = 0; k < rect_area(box); k++) {
            Rect at = {k % box.width, k / box.width, 1, 1};
            Texel *texel = solid_at(&solid, at.x, at.y);
            if (!read_texel(import, &canvas, i % columns * box.width + at.x,
                            i / columns * box.height + at.y, texel, error)) {
                return FAIL_IN(error, "source: %s", name);
            }
            bounds = texel->slices ? rect_union(bounds, at) : bounds;
        }
        if (bounds.width) {
            const char *own = count == 1 ? name : string_printf(arena, "%s/%d", name, i);
            add_piece(import, (KitPiece){own, own, kit->count, *cell, .solid = solid}, bounds,
                      arena);
            solid = i + 1 < count ? solid_new(box, arena) : solid;
        }
    }
    return true;
}

/* A set keeps its terrains if its tiles are still and have no overhang. One that is turned to fit
 * would recede the wrong way. */
static void keep_terrains(Kit *kit, const Plan *source)
{
    const TileSet *set = source->tile_sets;
    if (set->rotates || set->tile_count != kit->count || set->frame_count != kit->count ||
        set->tile_width != kit->tile_width || set->tile_height != kit->tile_height) {
        return;
    }
    kit->terrains = set->terrains;
    kit->terrain_count = set->terrain_count;
    for (const Tile *tile = set->tiles; tile < set->tiles + set->tile_count; tile++) {
        KitPiece *piece = &kit->pieces[tile->frame];
        piece->tile.terrain = tile->terrain;
        piece->tile.mask = tile->mask;
        piece->tile.weight = tile->weight;
        piece->solid.is_bared = true;
        solid_run_on(&piece->solid, tile->mask);
    }
}

bool profile_import(Kit *kit, const Plan *source, Profile profile, int cube, Error *error)
{
    int64_t tiles = source->pixels / ((int64_t)kit->tile_width * kit->tile_height);
    if (tiles > FRAME_COUNT_MAX) {
        return FAIL_AS(error, ERROR_LIMIT, "tile_size: the tiles pass the limit of %d frames",
                       FRAME_COUNT_MAX);
    }
    bool keeps_grid = source->tile_set_count == 1 && tiles == source->tile_sets[0].frame_count &&
                      tiles == source->frame_count;
    kit->columns = keeps_grid                 ? source->tile_sets[0].columns
                   : source->frame_count == 1 ? source->frames[0].width / kit->tile_width
                                              : ceil_int(sqrt((double)tiles));
    TileImport import = {kit, source, profile, cube, {arena_new(), source->pool}};
    bool ok = true;
    for (int frame = 0, cell = 0; ok && frame < source->frame_count; frame++) {
        cell = keeps_grid ? source->frames[frame].cell : cell;
        ok = add_pieces(&import, frame, &cell, error);
        arena_reset(import.work.scratch);
    }
    arena_free(import.work.scratch);
    if (ok && keeps_grid) {
        keep_terrains(kit, source);
    }
    return ok && (kit->count > 0 || FAIL(error, "source: none of its pixels has a slice"));
}
