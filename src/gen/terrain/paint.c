#include "gen/terrain/materials.h"

static const struct {
    Ramp ramp;
    int step; /* that most of it has */
    void (*paint)(const Piece *piece);
    bool is_raised; /* it casts a shadow on the ground */
} materials[] = {
    [MATERIAL_GRASS] = {RAMP_GRASS, BASE_STEP, paint_grass, true},
    [MATERIAL_DIRT] = {RAMP_DIRT, BASE_STEP, paint_dirt, false},
    [MATERIAL_SAND] = {RAMP_SAND, BASE_STEP + 1, paint_sand, true},
    [MATERIAL_SNOW] = {RAMP_SNOW, BASE_STEP + 1, paint_snow, true},
    [MATERIAL_STONE] = {RAMP_STONE, BASE_STEP, paint_stone, true},
    [MATERIAL_WATER] = {RAMP_WATER, BASE_STEP + 1, paint_water, false},
};

Ramp material_ramp(Material material)
{
    return materials[material].ramp;
}

/* Beyond an open side of the tile there is none of the material. */
static bool is_open(const Piece *piece, int x, int y, int right, int down)
{
    if (piece->look->layout->match == MATCH_SIDES &&
        !canvas_contains(&piece->inks, x + right, y + down)) {
        return !(piece->mask & (right > 0 ? MASK_E : right ? MASK_W : down > 0 ? MASK_S : MASK_N));
    }
    return !*piece_at(piece, piece_step(piece, x, right), piece_step(piece, y, down));
}

void shade_rim(const Piece *piece, Rim rim)
{
    if (piece->is_fill) {
        return;
    }
    if (piece->look->layout->rotates) {
        rim = (Rim){rim.right, rim.right, rim.right, rim.right, -1};
    }
    int lip = piece_length(piece, 1) + 1;
    int size = piece->size;
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            Ink *ink = piece_at(piece, x, y);
            if (!*ink || piece->depth[y * size + x] > 2 * lip + 4 * piece->unit) {
                continue;
            }
            int step = is_open(piece, x, y, 0, 1)                                   ? rim.bottom
                       : is_open(piece, x, y, 0, -1)                                ? rim.top
                       : is_open(piece, x, y, 1, 0)                                 ? rim.right
                       : is_open(piece, x, y, -1, 0)                                ? rim.left
                       : is_open(piece, x, y, 0, lip) || is_open(piece, x, y, 0, 2) ? rim.lip
                                                                                    : -1;
            if (step >= 0 && ink_ramp(*ink) == piece->ramp) {
                *ink = ink_of(piece->ramp, step);
            }
        }
    }
}

/* The ground beside an edge is left plain, which sets the edge off. */
static void paint_ground(const Look *look, Shot shot, Rect area, const Canvas *canvas,
                         Arena *scratch)
{
    Ramp ramp = material_ramp(look->ground);
    if (shot.mask != NO_MASK) {
        canvas_fill(canvas, canvas_rect(canvas), ink_of(ramp, materials[look->ground].step));
        return;
    }
    Piece piece = piece_new(look, shot, area, scratch);
    piece.ramp = ramp;
    materials[look->ground].paint(&piece);
    canvas_copy(canvas, &piece.inks, 0, 0);
}

/* Light comes from the upper left. */
static void cast_shadow(const Piece *piece, const Canvas *window)
{
    int length = piece_length(piece, 1);
    double halo = piece->look->layout->match == MATCH_CORNERS ? 2 * piece->unit
                  : piece->look->layout->match == MATCH_SIDES
                      ? 0
                      : min_real(2 * piece->unit, piece->look->inset / 2.0);
    for (int y = 0; y < piece->size; y++) {
        Ink *row = canvas_row(window, y);
        const double *depth = &piece->depth[y * piece->size];
        const Ink *own = piece_at(piece, 0, y);
        const Ink *above = piece_at(piece, 0, piece_step(piece, y, -1));
        const Ink *far_above = piece_at(piece, 0, piece_step(piece, y, -length));
        for (int x = 0; x < piece->size; x++) {
            if (!own[x] &&
                (above[x] || far_above[x] || own[piece_step(piece, x, -1)] || depth[x] > -halo)) {
                row[x] = row[x] ? ink_shade(row[x], -1) : ink_of(RAMP_SHADOW, 0);
            }
        }
    }
}

/* The texture is shaded as the plain material is. From the side it stands for the earth. */
static void apply_texture(const Piece *piece, const Canvas *texture, const Canvas *canvas)
{
    const Look *look = piece->look;
    bool is_earth = look->side_view && look->material != MATERIAL_STONE;
    Ink plain = is_earth ? ink_of(RAMP_DIRT, BASE_STEP)
                         : ink_of(piece->ramp, materials[look->material].step);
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
        (look->side_view ? paint_cross_section : materials[look->material].paint)(&piece);
        if (materials[look->material].is_raised && !is_fill && !look->side_view &&
            !look->layout->rotates) {
            cast_shadow(&piece, &inks);
        }
        canvas_blit(&inks, &piece.inks, 0, 0);
    }
    if (canvas->depth != CANVAS_INDEXED) {
        canvas_copy(canvas, &inks, area.x, area.y);
    }
    if (piece.is_bare) {
        apply_texture(&piece, texture, canvas);
    }
}

void paint_tile(const Look *look, Shot shot, const Canvas *texture, const Canvas *canvas,
                Arena *scratch)
{
    int size = look->layout->quartered ? look->tile_size / 2 : look->tile_size;
    for (int y = 0; y < look->tile_size; y += size) {
        for (int x = 0; x < look->tile_size; x += size) {
            paint_piece(look, shot, (Rect){x, y, size, size}, texture, canvas, scratch);
        }
    }
}
