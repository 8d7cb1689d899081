/* The side view: a cover of turf, sand or snow on earth. */
#include "gen/terrain/materials.h"

enum {
    NO_SURFACE = -1
};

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

/* The first row of earth below the air in a column. What lies low in its tile is a bulge in a wall.
 */
static int top_of(const Piece *piece, int x)
{
    const Look *look = piece->look;
    int size = piece->size;
    double share = look->layout->match == MATCH_CORNERS ? 1 : 0.55;
    int lowest = min_int(size - 2, ceil_int(share * look->tile_size));
    int y = 0;
    while (y < lowest && piece->depth[y * size + x] <= 0) {
        y++;
    }
    return (y > 0 || look_is_pinched(look)) && y < lowest && faces_up(piece, x) ? y : NO_SURFACE;
}

/* The top of the cover in each column. It laps over each end as far as rocks jut. */
static int *find_surface(const Piece *piece)
{
    int size = piece->size;
    int lap = piece_length(piece, 0.9);
    int *tops = ARENA_ARRAY(piece->scratch, int, size);
    int *surface = ARENA_ARRAY(piece->scratch, int, size);
    for (int x = 0; x < size; x++) {
        tops[x] = top_of(piece, x);
    }
    for (int x = 0; x < size; x++) {
        int beside = max_int(tops[piece_step(piece, x, -lap)], tops[piece_step(piece, x, lap)]);
        bool laps = beside != NO_SURFACE && piece->depth[beside * size + x] <= 0;
        surface[x] = tops[x] != NO_SURFACE ? tops[x] : laps ? beside + 1 : NO_SURFACE;
    }
    return surface;
}

/* How far a layer of the cover hangs below its usual depth, from 0 to 1: teeth of turf, or soft
 * swells. They are about `width` units wide. */
static double overhang(const Piece *piece, Stream stream, double width, int x)
{
    bool is_turf = piece->look->material == MATERIAL_GRASS;
    int teeth = max_int(1, round_int(piece->size / ((is_turf ? 1 : 1.6) * width * piece->unit)));
    double along = (double)x * teeth / (piece->size - 1);
    double shape = 1 - fabs(2 * fraction(along) - 1);
    return (is_turf ? shape : sqrt(shape)) * random_real(stream, floor_int(along), 0, 0.3, 1.1);
}

/* Three layers, from light to dark, and a shadow on the earth. Rocks that jut above go. */
static void lay_cover(const Piece *piece, const int *surface)
{
    int base = piece->look->material == MATERIAL_GRASS ? BASE_STEP : PALE_STEP;
    double unit = min_real(piece->unit, piece->size / 12.0);
    Stream lit_teeth = piece_stream(piece, "lit teeth");
    Stream low_teeth = piece_stream(piece, "low teeth");
    for (int x = 0; x < piece->size; x++) {
        int top = surface[x];
        if (top == NO_SURFACE) {
            continue;
        }
        double hang = overhang(piece, low_teeth, 5, x);
        int lit =
            top + max_int(1, round_int(unit * (1 + 2.4 * overhang(piece, lit_teeth, 3.7, x))));
        int shade = top + round_int(unit * (2.6 + 2.2 * hang));
        int end = top + max_int(2, round_int(unit * (3.8 + 3.6 * hang)));
        for (int y = min_int(1, top); y < min_int(end + piece_length(piece, 1), piece->size - 1);
             y++) {
            Ink *ink = piece_at(piece, x, y);
            int step = y < lit ? base + 1 : y < shade ? base : y < end - 1 ? base - 1 : base - 2;
            *ink = y < top   ? INK_CLEAR
                   : y < end ? piece_ink(piece, step)
                   : *ink    ? ink_of(RAMP_DIRT, 1)
                             : *ink;
        }
    }
}

void paint_cross_section(const Piece *piece)
{
    Piece earth = *piece;
    earth.ramp = look_body_ramp(piece->look);
    paint_earth(&earth);
    if (!look_has_cover(piece->look) || piece->is_fill) {
        return;
    }
    const int *surface = find_surface(piece);
    lay_cover(piece, surface);
    if (piece->look->material == MATERIAL_GRASS) {
        plant_turf(piece, surface);
    }
}
