#include "gen/terrain/materials.h"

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
    [MATERIAL_SAND] = {RAMP_SAND, BASE_STEP + 1, weave_sand, paint_sand, true},
    [MATERIAL_SNOW] = {RAMP_SNOW, BASE_STEP + 1, weave_snow, paint_snow, true},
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

/* Inks the pixels that have none at an offset along one axis, unless `step` is negative. From a
 * border one sees only along it, but pinched tiles reach their open sides, and nothing lies beyond
 * those. */
static void ink_rim(const Piece *piece, int across, int down, int step)
{
    if (step < 0) {
        return;
    }
    int size = piece->size;
    int side = down ? (down < 0 ? MASK_N : MASK_S) : across < 0 ? MASK_W : MASK_E;
    bool is_open = look_is_pinched(piece->look) && !(piece->mask & side);
    Ink ink = ink_of(piece->ramp, step);
    for (int y = 0; y < size; y++) {
        Ink *row = piece_at(piece, 0, y);
        Ink near[TILE_SIZE_MAX] = {0};
        if (across) {
            memcpy(near + 1, row + 1 + across, (size_t)size - 2);
            near[0] = side != MASK_W || !is_open;
            near[size - 1] = side != MASK_E || !is_open;
        } else if (!is_open || (y + down >= 0 && y + down < size)) {
            memcpy(near, piece_at(piece, 0, piece_step(piece, y, down)), (size_t)size);
        }
        for (int x = 0; x < size; x++) {
            Ink own = row[x];
            Ink rimmed = near[x] ? own : ink;
            row[x] = own ? rimmed : own;
        }
    }
}

void shade_rim(const Piece *piece, Rim rim)
{
    if (piece->is_fill) {
        return;
    }
    if (piece->look->layout->rotates) {
        rim = (Rim){rim.bottom, rim.bottom, rim.bottom, rim.bottom, -1};
    }
    ink_rim(piece, 0, piece_length(piece, 1) + 1, rim.lip);
    ink_rim(piece, -1, 0, rim.left);
    ink_rim(piece, 1, 0, rim.right);
    ink_rim(piece, 0, -1, rim.top);
    ink_rim(piece, 0, 1, rim.bottom);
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

/* Darkens what lies below and to the right of the piece, and within `halo` pixels of its edge. */
static void cast_shadow(const Piece *piece, double halo, Ink shade, const Canvas *window)
{
    int length = piece_length(piece, 1);
    Depth least = depth_of(halo > 0 ? -halo : 2 * TILE_SIZE_MAX);
    int last = piece->size - 1;
    for (int y = 0; y <= last; y++) {
        Ink *row = canvas_row(window, y);
        const Depth *depth = &piece->depth[y * piece->size];
        const Ink *own = piece_at(piece, 0, y);
        const Ink *above = piece_at(piece, 0, piece_step(piece, y, -1));
        const Ink *far_above = piece_at(piece, 0, piece_step(piece, y, -length));
        for (int x = 0; x <= last; x++) {
            Ink under = row[x];
            row[x] = (above[x] | far_above[x] | (depth[x] > least)) ? shade : under;
        }
        for (int x = 1; x < last; x++) {
            Ink under = row[x];
            row[x] = own[x - 1] ? shade : under;
        }
    }
}

static Ink shade_of(Material material)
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
    double room = look->layout->match == MATCH_CORNERS ? piece->size
                  : look->layout->match == MATCH_BLOB  ? look->inset / 2.0
                                                       : 0;
    return look->material == MATERIAL_STONE ? 0 : min_real(2 * piece->unit, room);
}

static void paint_material(const Piece *piece, const Canvas *window)
{
    const Look *look = piece->look;
    painter_of(look)->paint(piece);
    if (painter_of(look)->is_raised && !piece->is_fill && !look->layout->rotates) {
        cast_shadow(piece, halo_of(piece), shade_of(look->ground), window);
    }
    canvas_blit(window, &piece->inks, 0, 0);
}

/* Loose soil is a path through grass rather than a heap on it. */
static bool is_path(const Piece *piece)
{
    const Look *look = piece->look;
    return look->ground == MATERIAL_GRASS && !piece->is_fill && !piece->is_bare &&
           !look_is_pinched(look) && look->tile_size >= TINY_TILE &&
           (look->material == MATERIAL_DIRT || look->material == MATERIAL_SAND);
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
    Depth back = depth_of(min_real(0.5 * look->blade_height, 0.4 * look->inset));
    Depth *depth = ARENA_ARRAY(path->scratch, Depth, path->size * path->size);
    for (int i = 0; i < path->size * path->size; i++) {
        depth[i] = (Depth)(-path->depth[i] - back);
    }
    verge.depth = depth;
    paint_verge(&verge);
    cast_shadow(&verge, min_real(2.6 * path->unit, look_deepest(look) / 3),
                shade_of(look->material), window);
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
