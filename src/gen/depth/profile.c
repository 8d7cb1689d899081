/* The user's own tiles as solids. */
#include "gen/depth/kit.h"

#include "gen/depth/packed.h"
#include "paint/bevel.h"

const char *const profile_names[] = {"auto",       "flat",  "bevel",  "round",
                                     "brightness", "alpha", "packed", NULL};

enum {
    RECESS_MAX = SLICE_COUNT / 2,
    PATCH_REACH = 2,    /* pixels to each side over which brightness is judged */
    SHADOW_ALPHA = 128, /* a pixel that is clearer than this and darker than the next is a shadow */
    SHADOW_LUMA = 64
};

/* A value for each pixel of a tile, with a border of zeros. */
typedef struct {
    int *values;
    int stride;
} PixelValues;

static PixelValues field_new(const Solid *solid, Arena *scratch)
{
    int stride = solid->width + 2;
    return (PixelValues){ARENA_ARRAY(scratch, int, stride *(solid->height + 2)) + stride + 1,
                         stride};
}

static int *field_at(PixelValues field, int x, int y)
{
    return field.values + y * field.stride + x;
}

/* The normal of a surface that leans by `lean`, from 0 to 1, the way that the field falls. */
static Tilt tilt_down_field(PixelValues field, int x, int y, double lean)
{
    const int *at = field_at(field, x, y);
    const int *above = at - field.stride;
    const int *below = at + field.stride;
    double right = 2 * (at[-1] - at[1]) + above[-1] - above[1] + below[-1] - below[1];
    double up = 2 * (below[0] - above[0]) + below[-1] - above[-1] + below[1] - above[1];
    double length = length_of(right, up);
    return length > 0 ? tilt_of((Vec3){right / length * lean, up / length * lean, 0}) : (Tilt){0};
}

static void round_off(const Solid *solid, bool is_bevel, Arena *scratch)
{
    const double BEVEL_WIDTH = 1.5; /* pixels */
    int count = solid->width * solid->height;
    Canvas mask = canvas_new(scratch, solid->width, solid->height, CANVAS_INDEXED, NULL);
    for (int i = 0; i < count; i++) {
        mask.pixels[i] = solid->texels[i].slices;
    }
    const float *inside = bevel_distances(&mask, solid->width, WRAP_NONE, scratch);
    double radius = 0;
    for (int i = 0; i < count; i++) {
        radius = max_real(radius, (double)inside[i]);
    }
    const Vec3 *normals = bevel_normals(&mask, is_bevel ? BEVEL_WIDTH : radius, WRAP_NONE, scratch);
    for (int i = 0; i < count; i++) {
        if (mask.pixels[i]) {
            double lean = 1 - ((double)inside[i] - 0.5) / radius;
            int recess =
                is_bevel ? inside[i] < 2 : round_int(RECESS_MAX * (1 - half_chord(1, lean)));
            solid->texels[i].slices = slices_between(recess, SLICE_COUNT - 1 - recess);
            solid->texels[i].tilt = tilt_of(normals[i]);
        }
    }
}

/* The greatest and the mean of the values around a pixel, leaving out empty ones. */
typedef struct {
    int greatest, mean;
} Neighbourhood;

static Neighbourhood patch_around(const Solid *solid, PixelValues field, int x, int y)
{
    int greatest = 0, sum = 0, count = 0;
    for (int row = y - PATCH_REACH; row <= y + PATCH_REACH; row++) {
        for (int column = x - PATCH_REACH; column <= x + PATCH_REACH; column++) {
            if (solid_slices(solid, column, row)) {
                int value = *field_at(field, column, row);
                greatest = max_int(greatest, value);
                sum += value;
                count++;
            }
        }
    }
    return (Neighbourhood){greatest, count ? sum / count : 0};
}

/* The tile's brightest colour is in front, and darker ones sink. A speck or a line sinks by one
 * slice at most, which `flush` draws in place, so only broad dark areas move. */
static void emboss(const Solid *solid, const Paints *paints, Arena *scratch)
{
    const double lean = 0.1; /* any more would change a step, and so repaint the art */
    PixelValues lumas = field_new(solid, scratch);
    PixelValues heights = field_new(solid, scratch);
    int darkest = 255;
    int brightest = 0;
    int count = solid->width * solid->height;
    for (int i = 0; i < count; i++) {
        if (solid->texels[i].slices) {
            int luma = color_luma(paint_color(paints, solid->texels[i].face, 0));
            *field_at(lumas, i % solid->width, i / solid->width) = luma;
            darkest = min_int(darkest, luma);
            brightest = max_int(brightest, luma);
        }
    }
    int range = brightest - darkest + 1;
    for (int y = -1; y <= solid->height; y++) {
        for (int x = -1; x <= solid->width; x++) {
            Neighbourhood patch = patch_around(solid, lumas, x, y);
            *field_at(heights, x, y) = patch.mean;
            if (solid_slices(solid, x, y)) {
                int own = (brightest - *field_at(lumas, x, y)) * RECESS_MAX / range;
                int broad = (brightest - patch.greatest) * RECESS_MAX / range;
                solid_at(solid, x, y)->slices =
                    slices_between(max_int(broad, min_int(own, 1)), SLICE_COUNT - 1);
            }
        }
    }
    for (int y = 0; y < solid->height; y++) {
        for (int x = 0; x < solid->width; x++) {
            solid_at(solid, x, y)->tilt = tilt_down_field(heights, x, y, lean);
        }
    }
}

static Paint commonest_around(const Solid *solid, int x, int y)
{
    Paint paints[(2 * PATCH_REACH + 1) * (2 * PATCH_REACH + 1)] = {solid_at(solid, x, y)->face};
    int counts[COUNT_OF(paints)] = {0};
    int best = 0;
    for (int row = y - PATCH_REACH; row <= y + PATCH_REACH; row++) {
        for (int column = x - PATCH_REACH; column <= x + PATCH_REACH; column++) {
            if (solid_slices(solid, column, row)) {
                Paint paint = solid_at(solid, column, row)->face;
                int i = 0;
                while (paints[i] && paints[i] != paint) {
                    i++;
                }
                paints[i] = paint;
                best = ++counts[i] > counts[best] ? i : best;
            }
        }
    }
    return paints[best];
}

/* Each colour of the rim would run back as a stripe, so tops and sides take the commonest colour
 * near them. */
static void calm_rim(const Solid *solid)
{
    for (int y = 0; y < solid->height; y++) {
        for (int x = 0; x < solid->width; x++) {
            bool is_inner = solid_slices(solid, x - 1, y) && solid_slices(solid, x + 1, y) &&
                            solid_slices(solid, x, y - 1) && solid_slices(solid, x, y + 1);
            if (solid_slices(solid, x, y) && !is_inner) {
                solid_at(solid, x, y)->body = commonest_around(solid, x, y);
            }
        }
    }
}

static Texel texel_from_bits(Paint paint, int bits)
{
    return (Texel){.face = paint,
                   .body = paint,
                   .slices = (uint8_t)(bits & SLICES_ALL),
                   .dimmed = bits & PACKED_DARKEN ? 1 : 0};
}

/* A frame whose pixels hold their own slices. */
static bool read_bits(Paints *paints, TileImport import, int frame, const Solid *whole,
                      const Workspace *work, Error *error)
{
    Canvas canvas = plan_render(import.source, frame, work);
    for (int i = 0; i < whole->width * whole->height; i++) {
        Color pixel = canvas_color(&canvas, i % whole->width, i / whole->width);
        Color color = {pixel.r, pixel.g, pixel.b, pixel.a ? 255 : 0};
        int bits = pixel.a;
        if (import.profile == PROFILE_PACKED && !packed_read(pixel, import.cube, &color, &bits)) {
            return FAIL(error, "%s at %d,%d is no packed pixel with a cube of %d",
                        color_name(pixel).chars, i % whole->width, i / whole->width, import.cube);
        }
        Paint paint = 0;
        if (!paints_add(paints, color, &paint, error)) {
            return false;
        }
        whole->texels[i] = texel_from_bits(paint, bits);
    }
    return true;
}

static bool read_frame(Paints *paints, TileImport import, int frame, const Solid *whole,
                       const Workspace *work, Error *error)
{
    if (import.profile == PROFILE_ALPHA || import.profile == PROFILE_PACKED) {
        return read_bits(paints, import, frame, whole, work, error);
    }
    Picture picture;
    if (!paints_import(paints, import.source, frame, &picture, error)) {
        return false;
    }
    for (int i = 0; i < whole->width * whole->height; i++) {
        Color color = paint_color(paints, picture.paints[i], 0);
        bool is_shadow = color.a < SHADOW_ALPHA && color_luma(color) < SHADOW_LUMA;
        whole->texels[i] = texel_from_bits(picture.paints[i], is_shadow ? 0 : SLICES_ALL);
    }
    return true;
}

/* False when there is nothing in the rectangle. */
static bool cut_out(const Solid *whole, Rect rect, Solid *tile, Arena *arena)
{
    bool has_slices = false;
    for (int i = 0; !has_slices && i < rect.width * rect.height; i++) {
        has_slices = solid_slices(whole, rect.x + i % rect.width, rect.y + i / rect.width);
    }
    if (has_slices) {
        *tile = solid_new(arena, rect.width, rect.height);
        for (int y = 0; y < rect.height; y++) {
            memcpy(solid_at(tile, 0, y), solid_at(whole, rect.x, rect.y + y),
                   (size_t)rect.width * sizeof(Texel));
        }
    }
    return has_slices;
}

static bool add_pieces(Kit *kit, Paints *paints, TileImport import, int frame, int *cell,
                       const Workspace *work, Error *error)
{
    Arena *arena = paints->plan->arena;
    const Frame *size = &import.source->frames[frame];
    Solid whole = solid_new(work->scratch, size->width, size->height);
    if (!read_frame(paints, import, frame, &whole, work, error)) {
        return FAIL_IN(error, "source: %s", size->name);
    }
    int columns = size->width / kit->tile_width;
    int count = columns * (size->height / kit->tile_height);
    for (int i = 0; i < count; i++, ++*cell) {
        KitPiece piece = {.first = kit->count, .cell = *cell};
        Rect rect = {i % columns * kit->tile_width, i / columns * kit->tile_height, kit->tile_width,
                     kit->tile_height};
        if (!cut_out(&whole, rect, &piece.solid, arena)) {
            continue;
        }
        if (import.profile != PROFILE_ALPHA && import.profile != PROFILE_PACKED) {
            calm_rim(&piece.solid);
        }
        if (import.profile == PROFILE_BEVEL || import.profile == PROFILE_ROUND) {
            round_off(&piece.solid, import.profile == PROFILE_BEVEL, work->scratch);
        } else if (import.profile == PROFILE_BRIGHTNESS) {
            emboss(&piece.solid, paints, work->scratch);
        }
        piece.name = count == 1 ? size->name : string_printf(arena, "%s/%d", size->name, i);
        piece.family = piece.name;
        *ARENA_PUSH(arena, kit->pieces, kit->count) = piece;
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
    kit->flat_set = set;
    for (const Tile *tile = set->tiles; tile < set->tiles + set->tile_count; tile++) {
        kit->pieces[tile->frame].flat = tile;
        kit->pieces[tile->frame].solid.joins = tile->mask & MASK_SIDES;
    }
}

bool profile_import(Kit *kit, Paints *paints, TileImport import, Error *error)
{
    const Plan *source = import.source;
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
    Workspace work = {arena_new(), paints->plan->pool};
    bool ok = true;
    for (int frame = 0, cell = 0; ok && frame < source->frame_count; frame++) {
        const Frame *size = &source->frames[frame];
        cell = keeps_grid ? size->cell : cell;
        if (size->width % kit->tile_width || size->height % kit->tile_height) {
            ok = FAIL(error,
                      "tile_size: %s is %d by %d, which does not divide into tiles of %d by %d",
                      size->name, size->width, size->height, kit->tile_width, kit->tile_height);
        }
        ok = ok && add_pieces(kit, paints, import, frame, &cell, &work, error);
        arena_reset(work.scratch);
    }
    arena_free(work.scratch);
    if (ok && keeps_grid) {
        keep_terrains(kit, source);
    }
    return ok && (kit->count > 0 || FAIL(error, "source: none of its pixels has a slice"));
}
