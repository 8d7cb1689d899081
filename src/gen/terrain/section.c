/* The side view: a crust of earth around a dark core, under a cover of turf, sand or snow. */
#include "gen/terrain/materials.h"

enum {
    CORE_STEP = 1,
    NO_SURFACE = -1
};

static void add_rocks(const Piece *earth)
{
    Rect extent = {0, 0, piece_length(earth, 6), piece_length(earth, 4) + 1};
    Spots spots = piece_scatter(earth, "rocks", 1.2 * piece_busyness(earth), extent);
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        int width = random_int(spot->stream, 0, 0, (extent.width + 1) / 2, extent.width);
        Ink under = *piece_at(earth, spot->x + width / 2, spot->y + 1);
        draw_pebble(earth, (Rect){spot->x, spot->y, width, 1 + max_int(1, width * 2 / 3)},
                    ink_shade(under, 1));
    }
}

/* Clods break up the line where the crust meets the layer inside it. */
static void add_layer(const Piece *earth, const char *name, double depth, int step)
{
    Ink ink = ink_of(earth->ramp, step);
    piece_flood(earth, earth->inland, depth, ink);
    int width = piece_length(earth, 4);
    Spots spots = piece_contour(earth, name, earth->inland, depth, 1.1 * width);
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        int own = random_int(spot->stream, 0, 0, max_int(1, width - 1), width + 1);
        Rect rect = {spot->x - own / 2, spot->y - own / 3, own, own * 3 / 4 + 1};
        if (piece_holds(earth, rect) && depth > own / 2.0) {
            draw_pebble(earth, rect, ink_shade(ink, 1));
        }
    }
}

static void paint_earth(const Piece *earth)
{
    const Look *look = earth->look;
    piece_flood(earth, earth->depth, 0, ink_of(earth->ramp, BASE_STEP));
    if (!earth->is_bare) {
        double reach = look_deepest(look);
        /* Layers would end at every border of a tile that has no inner corners. */
        if (look_is_pinched(look)) {
            piece_flood(earth, earth->depth, 0, ink_of(earth->ramp, BASE_STEP - 1));
        } else {
            add_layer(earth, "crust", 0.35 * reach, BASE_STEP - 1);
            add_layer(earth, "core", 0.75 * reach, CORE_STEP);
        }
        add_rocks(earth);
    }
    shade_rim(earth, (Rim){4, 1, 1, 0, 2});
}

/* Whether the terrain faces the sky anywhere on this side of the tile. */
static bool faces_up(const Piece *piece, int x)
{
    bool is_right = 2 * (piece->left + x) >= piece->look->tile_size;
    Corner upper = tile_corners[is_right];
    int mask = piece->mask;
    switch (piece->look->layout->match) {
    case MATCH_CORNERS:
        return (mask & MASK_SW && !(mask & MASK_NW)) || (mask & MASK_SE && !(mask & MASK_NE));
    case MATCH_SIDES:
        return !(mask & MASK_N);
    default:
        return piece->top == 0 &&
               (!(mask & MASK_N) || (mask & upper.beside && !(mask & upper.bit)));
    }
}

/* The first row of earth below the air in each column. */
static int *find_surface(const Piece *piece)
{
    int *surface = ARENA_ARRAY(piece->scratch, int, piece->size);
    bool is_pinched = look_is_pinched(piece->look);
    for (int x = 0; x < piece->size; x++) {
        int y = 0;
        while (y < piece->size && !*piece_at(piece, x, y)) {
            y++;
        }
        bool has_top = (y > 0 || is_pinched) && y < piece->size - 2 && faces_up(piece, x);
        surface[x] = has_top ? y : NO_SURFACE;
    }
    return surface;
}

/* How far the cover hangs below its usual depth: teeth of turf, or soft swells. */
static double overhang(const Piece *piece, int x)
{
    Stream stream = piece_stream(piece, "overhang");
    bool is_turf = piece->look->material == MATERIAL_GRASS;
    int teeth = max_int(1, round_int(piece->size / ((is_turf ? 4 : 7) * piece->unit)));
    double along = (double)x * teeth / (piece->size - 1);
    double shape = 1 - fabs(2 * fraction(along) - 1);
    return (is_turf ? shape : sqrt(shape)) * random_real(stream, floor_int(along), 0, 0.8, 3.6) *
           piece->unit;
}

static void lay_cover(const Piece *piece, const int *surface)
{
    int base = piece->look->material == MATERIAL_GRASS ? BASE_STEP : BASE_STEP + 1;
    int thickness = min_int(piece_length(piece, 3.4), piece->size / 4 + 1);
    int lit = piece_length(piece, 1);
    for (int x = 0; x < piece->size; x++) {
        int top = surface[x];
        if (top == NO_SURFACE) {
            continue;
        }
        int end = min_int(top + thickness + round_int(overhang(piece, x)), piece->size - 2);
        int y = top;
        for (; y < end && *piece_at(piece, x, y); y++) {
            int step = y < top + lit  ? base + 1
                       : y == end - 1 ? base - 1 - (base > BASE_STEP)
                                      : base;
            *piece_at(piece, x, y) = ink_of(piece->ramp, step);
        }
        for (int shade = 0; shade < lit && y < piece->size - 1 && *piece_at(piece, x, y); shade++) {
            *piece_at(piece, x, y++) = ink_of(RAMP_DIRT, 1);
        }
    }
}

void paint_cross_section(const Piece *piece)
{
    Material material = piece->look->material;
    if (material == MATERIAL_STONE) {
        paint_stone(piece);
        return;
    }
    Piece earth = *piece;
    earth.ramp = RAMP_DIRT;
    paint_earth(&earth);
    if (material == MATERIAL_DIRT || piece->is_fill) {
        return;
    }
    const int *surface = find_surface(piece);
    lay_cover(piece, surface);
    if (material == MATERIAL_GRASS) {
        plant_turf(piece, surface);
    }
}
