/* The edges and pebbles of loose ground: dirt, sand and snow. */
#include "gen/terrain/materials.h"
#include "gen/terrain/rim.h"
#include "gen/terrain/rock.h"
#include "gen/terrain/swatch.h"

static void add_pebbles(const Piece *piece, double count, Ink shadow)
{
    Ink shade = ink_of(RAMP_STONE, BASE_STEP);
    Ink ink = ink_shade(shade, piece->ramp == RAMP_SAND);
    Rect extent = {0, 0, piece_length(piece, 5) + 1, piece_length(piece, 4) + 1};
    Spots spots = piece_scatter(piece, "pebbles", count, extent);
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        int width = random_int(spot->stream, 0, 0, max_int(2, extent.width / 2), extent.width - 1);
        Rect rect = {spot->x, spot->y, width, max_int(1, (width * 3 + 2) / 4)};
        draw_rock(piece, (Rock){rect, ink, ink_shade(ink, 1), shade, shadow, spot->stream});
    }
}

/* Round lumps along the edge. */
static void add_lobes(const Piece *piece, double radius, Ink ink)
{
    Spots spots = piece_contour(piece, "lobes", piece->depth, 0.4 * radius, 2.2 * radius);
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        double own = radius * random_real(spot->stream, 0, 0, 0.75, 1.2);
        int reach = floor_int(own);
        if (!piece_holds(piece, rect_grown((Rect){spot->x, spot->y, 1, 1}, reach))) {
            continue;
        }
        for (int y = -reach; y <= reach; y++) {
            for (int x = -reach; x <= reach; x++) {
                if (x * x + y * y <= reach * reach + reach) {
                    piece_put(piece, spot->x + x, spot->y + y, ink);
                }
            }
        }
    }
}

/* Crumbs that have strayed over the edge. */
static void add_crumbs(const Piece *piece, Ink ink)
{
    Spots spots = piece_contour(piece, "crumbs", piece->depth, -2.5 * piece->unit, 6 * piece->unit);
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        if (random_chance(spot->stream, 0, 0, piece->look->raggedness)) {
            piece_put(piece, spot->x, spot->y, ink);
            piece_put(piece, spot->x + 1, spot->y, ink);
        }
    }
}

void paint_dirt(const Piece *piece)
{
    Ink base = piece_ink(piece, BASE_STEP);
    piece_flood(piece, piece->depth, 0, base);
    if (!piece->is_fill) {
        add_lobes(piece, 1.6 * piece->unit, base);
    }
    piece_lay_swatch(piece, base);
    add_pebbles(piece, piece_busyness(piece) - 1.2, ink_shade(base, -2));
    shade_rim(piece, (Rim){1, 2, 2, 4, -1});
}

void paint_sand(const Piece *piece)
{
    Ink base = piece_ink(piece, PALE_STEP);
    Ink damp = ink_shade(base, -1);
    piece_flood(piece, piece->depth, 0, damp);
    if (!piece->is_fill) {
        add_lobes(piece, 1.6 * piece->unit, damp);
    }
    piece_flood(piece, piece->depth, min_real(2 * piece->unit, piece->size / 8.0), base);
    piece_lay_swatch(piece, base);
    add_pebbles(piece, piece_busyness(piece) - 1.4, ink_shade(damp, -1));
    shade_rim(piece, (Rim){-1, -1, -1, 2, -1});
    if (!piece->is_fill) {
        add_crumbs(piece, damp);
    }
}

/* A drift is white where it faces the light and blue where it falls away. */
static void shade_slopes(const Piece *piece)
{
    const Share *facing = piece_facing(piece);
    const Share *swell = piece_noise(piece, "slopes", 5 * piece->unit);
    const Depth *depth = piece->depth;
    Depth usual = depth_of(0.6 * look_deepest(piece->look));
    Ink *inks = piece->inks.pixels;
    for (int i = 0, count = piece->size * piece->size; i < count; i++) {
        Depth width = scaled(scaled(usual, facing[i] < 0 ? -facing[i] : facing[i]),
                             WHOLE + scaled(swell[i], share_of(0.7)));
        Ink ink = inks[i];
        Ink slope = (Ink)(facing[i] > 0 ? ink + 1 : ink - 1);
        bool is_slope = (ink != INK_CLEAR) & (depth[i] < width);
        inks[i] = is_slope ? slope : ink;
    }
}

void paint_snow(const Piece *piece)
{
    Ink base = piece_ink(piece, PALE_STEP);
    piece_flood(piece, piece->depth, 0, base);
    if (!piece->is_fill) {
        add_lobes(piece, 2.6 * piece->unit, base);
    }
    if (!piece->is_fill && !piece->is_bare && !look_is_pinched(piece->look)) {
        shade_slopes(piece);
    }
    piece_lay_swatch(piece, base);
    shade_rim(piece, (Rim){5, 5, 2, 1, 2});
}
