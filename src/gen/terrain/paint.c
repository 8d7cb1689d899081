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

/* Darkens the plain ground all round the material, and most to its lower right. */
static void cast_shadow(const Piece *piece, const Canvas *window)
{
    int length = piece_length(piece, 1);
    TileMatch match = piece->look->layout->match;
    double room = match == MATCH_CORNERS ? piece->size
                  : match == MATCH_BLOB  ? piece->look->inset / 2.0
                                         : 0;
    /* Cobbles stray too far from their outline for a halo to follow it. */
    bool has_halo = piece->look->material != MATERIAL_STONE;
    Depth halo = depth_of(has_halo ? -min_real(2 * piece->unit, room) : 2 * TILE_SIZE_MAX);
    Ink shade = window->pixels[0] ? ink_shade(window->pixels[0], -1) : ink_of(RAMP_SHADOW, 0);
    int last = piece->size - 1;
    for (int y = 0; y <= last; y++) {
        Ink *row = canvas_row(window, y);
        const Depth *depth = &piece->depth[y * piece->size];
        const Ink *own = piece_at(piece, 0, y);
        const Ink *above = piece_at(piece, 0, piece_step(piece, y, -1));
        const Ink *far_above = piece_at(piece, 0, piece_step(piece, y, -length));
        for (int x = 0; x <= last; x++) {
            Ink under = row[x];
            row[x] = (above[x] | far_above[x] | (depth[x] > halo)) ? shade : under;
        }
        for (int x = 1; x < last; x++) {
            Ink under = row[x];
            row[x] = own[x - 1] ? shade : under;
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
