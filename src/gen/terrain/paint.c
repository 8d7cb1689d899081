/* Putting a tile together from its ground, its material and any texture. */
#include "gen/terrain/materials.h"
#include "gen/terrain/rim.h"
#include "gen/terrain/swatch.h"

typedef struct {
    Ramp ramp;
    int step; /* that most of it has */
    void (*weave)(const Piece *swatch);
    void (*paint)(const Piece *piece);
    bool is_raised; /* it casts a shadow on the ground */
} Painter;

static const Painter materials[] = {
    [MATERIAL_GRASS] = {RAMP_GRASS, BASE_STEP, weave_grass, paint_grass, true},
    [MATERIAL_DIRT] = {RAMP_DIRT, BASE_STEP, weave_dirt, paint_dirt, false},
    [MATERIAL_SAND] = {RAMP_SAND, PALE_STEP, weave_sand, paint_sand, true},
    [MATERIAL_SNOW] = {RAMP_SNOW, PALE_STEP, weave_snow, paint_snow, true},
    [MATERIAL_STONE] = {RAMP_STONE, BASE_STEP, weave_stone, paint_stone, true},
    [MATERIAL_WATER] = {RAMP_WATER, BASE_STEP, weave_water, paint_water, false},
};

static const Painter earth = {RAMP_DIRT, CORE_STEP, weave_earth, paint_cross_section, false};

static const Painter *painter_of(const Look *look)
{
    return look->side_view ? &earth : &materials[look->material];
}

static Canvas *weave(const Look *look, const Painter *painter, Ramp ramp, int variants, int frames,
                     Arena *arena)
{
    Canvas *swatches = ARENA_ARRAY(arena, Canvas, variants * frames);
    for (int i = 0; i < variants * frames; i++) {
        Piece swatch = swatch_new(look, (Shot){MASK_FULL, i / frames, i % frames},
                                  ink_of(ramp, painter->step), arena);
        painter->weave(&swatch);
        swatches[i] = swatch.inks;
    }
    return swatches;
}

void look_weave(Look *look, int variants, Arena *arena)
{
    variants = max_int(variants, VARIANT_KINDS);
    look->swatches =
        weave(look, painter_of(look), look_body_ramp(look), variants, look->frames, arena);
    if (look->ground != MATERIAL_NONE) {
        const Painter *ground = &materials[look->ground];
        look->ground_swatches = weave(look, ground, ground->ramp, variants, 1, arena);
    }
}

Ramp material_ramp(Material material)
{
    return materials[material].ramp;
}

/* The ground beside an edge has its grain but no details, which sets the edge off. */
static void paint_ground(const Look *look, Shot shot, Rect area, const Canvas *canvas,
                         Arena *scratch)
{
    const Painter *ground = &materials[look->ground];
    if (shot.mask != NO_MASK) {
        Canvas swatch = look->ground_swatches[piece_kind(look, shot)];
        canvas_copy(canvas, &swatch, -area.x, -area.y);
        return;
    }
    Piece piece = piece_new(look, shot, area, scratch);
    piece.ramp = ground->ramp;
    piece.swatch = &look->ground_swatches[shot.variant];
    ground->paint(&piece);
    canvas_copy(canvas, &piece.inks, 0, 0);
}

Ink material_shade(Material material)
{
    return material == MATERIAL_NONE
               ? ink_of(RAMP_SHADOW, 0)
               : ink_of(materials[material].ramp, materials[material].step - 1);
}

/* The width of the shadow all round a material. Cobbles stray too far from their outline for one
 * to follow it. */
static double halo_of(const Piece *piece)
{
    const Look *look = piece->look;
    return look->material == MATERIAL_STONE ? 0 : min_real(2 * piece->unit, look_margin(look));
}

static void paint_material(const Piece *piece, const Canvas *window)
{
    const Look *look = piece->look;
    painter_of(look)->paint(piece);
    if (painter_of(look)->is_raised && !piece->is_fill && !look->layout->rotates &&
        !look_is_deep_grass(look)) {
        cast_shadow(piece, halo_of(piece), material_shade(look->ground), window);
    }
    canvas_blit(window, &piece->inks, 0, 0);
}

/* Soil is a path through grass rather than a heap on it. */
static bool is_path(const Piece *piece)
{
    const Look *look = piece->look;
    return material_is_soil(look->material) && look->ground == MATERIAL_GRASS &&
           look_margin(look) > 0 && look->tile_size >= TINY_TILE && !piece->is_fill &&
           !piece->is_bare;
}

static void paint_path(const Piece *path, const Canvas *window)
{
    const Look *look = path->look;
    canvas_copy(window, path->swatch, -path->left, -path->top);
    Piece verge = *path;
    verge.inks = canvas_like(path->scratch, &path->inks, path->size, path->size);
    verge.ramp = RAMP_GRASS;
    verge.swatch = &look->ground_swatches[path->kind];
    /* The verge stands back, to leave room for its blades. */
    Depth back = depth_of(min_real(0.3 * look->blade_height, 0.4 * look->inset));
    Depth *depth = ARENA_ARRAY(path->scratch, Depth, path->size * path->size);
    for (int i = 0; i < path->size * path->size; i++) {
        depth[i] = (Depth)(-path->depth[i] - back);
    }
    verge.depth = depth;
    paint_verge(&verge);
    cast_shadow(&verge, min_real(2.6 * path->unit, look_deepest(look) / 3),
                material_shade(look->material), window);
    canvas_blit(window, &verge.inks, 0, 0);
}

/* The texture is shaded as the plain material is. From the side it stands for the earth. */
static void apply_texture(const Piece *piece, const Canvas *texture, const Canvas *canvas)
{
    const Look *look = piece->look;
    Ink plain =
        ink_of(look_body_ramp(look), look->side_view ? BASE_STEP : materials[look->material].step);
    for (int y = 0; y < piece->size; y++) {
        for (int x = 0; x < piece->size; x++) {
            Ink ink = *piece_at(piece, x, y);
            if (!ink || ink_ramp(ink) != ink_ramp(plain)) {
                continue;
            }
            int tile_x = piece->left + x;
            int tile_y = piece->top + y;
            if (canvas->depth == CANVAS_INDEXED) {
                *canvas_at(canvas, tile_x, tile_y) =
                    ink_shade(*canvas_at(texture, tile_x, tile_y), ink - plain);
            } else {
                Color color = canvas_color(texture, tile_x, tile_y);
                canvas_rgba_row(canvas, tile_y)[tile_x] =
                    ink == plain || !color.a ? color : color_shade(color, ink - plain);
            }
        }
    }
}

static void paint_piece(const Look *look, Shot shot, Rect area, const Canvas *texture,
                        const Canvas *canvas, Arena *scratch)
{
    Canvas inks = canvas->depth == CANVAS_INDEXED ? canvas_window(canvas, area)
                                                  : canvas_new(scratch, area.width, area.height,
                                                               CANVAS_INDEXED, canvas->palette);
    bool is_fill = shot.mask == mask_reduce(MASK_FULL, look->layout->match);
    if (look->ground != MATERIAL_NONE && !is_fill) {
        paint_ground(look, shot, area, &inks, scratch);
    }
    Piece piece = {0};
    if (shot.mask != NO_MASK) {
        piece = piece_new(look, shot, area, scratch);
        piece.is_bare = texture != NULL;
        piece.swatch = &look->swatches[piece.kind * look->frames + shot.step % look->frames];
        if (is_path(&piece)) {
            paint_path(&piece, &inks);
        } else {
            paint_material(&piece, &inks);
        }
    }
    if (canvas->depth != CANVAS_INDEXED) {
        canvas_copy(canvas, &inks, area.x, area.y);
    }
    if (texture && shot.mask != NO_MASK) {
        apply_texture(&piece, texture, canvas);
    }
}

void paint_tile(const Look *look, Shot shot, const Canvas *texture, const Canvas *canvas,
                Arena *scratch)
{
    int size = look_piece_size(look);
    for (int y = 0; y < look->tile_size; y += size) {
        for (int x = 0; x < look->tile_size; x += size) {
            paint_piece(look, shot, (Rect){x, y, size, size}, texture, canvas, scratch);
        }
    }
}
