/* The edges and flowers of grass. Its grain is in tufts.c. */
#include <stdlib.h>

#include "gen/terrain/blade.h"
#include "gen/terrain/materials.h"
#include "gen/terrain/rim.h"
#include "gen/terrain/swatch.h"

enum {
    SHADE = BASE_STEP - 1,
    LIGHT = BASE_STEP + 1,
};

/* For grass that has no room for banks. */
static const Rim low_rim = {LIGHT, LIGHT, SHADE, SHADE - 1, SHADE};

/* Four petals. In a larger flower they overlap like a pinwheel. */
static void draw_flower(const Piece *piece, int x, int y, int petal_step, int radius)
{
    Ink petal = ink_of(RAMP_FLOWER, petal_step);
    for (int down = -radius; down <= radius; down++) {
        for (int across = -radius; across <= radius; across++) {
            int distance = across * across + down * down;
            bool is_gap =
                distance > radius * radius && across * down * (abs(down) - abs(across)) <= 0;
            if (distance <= radius * radius + radius && !is_gap) {
                bool is_shaded =
                    down + across > radius - 1 && down > 0 && !piece->look->layout->rotates;
                piece_put(piece, x + across, y + down,
                          distance <= radius / 3 ? ink_of(RAMP_AUTUMN, 4 - (petal_step == 3))
                                                 : ink_shade(petal, -is_shaded));
            }
        }
    }
}

static void add_flowers(const Piece *piece)
{
    int radius = piece_length(piece, 1.1);
    Rect extent = {-radius - 1, -radius, 2 * radius + 3, 2 * radius + 2};
    /* Flowers keep company: a few tiles have them all. */
    double lack = 1 - piece->look->flowers;
    bool blooms = piece->is_fill ? variant_busyness(piece->variant) > 2.3 * lack * lack
                                 : random_chance(piece->stream, 3, 0, 0.5 * piece->look->flowers);
    Spots spots =
        piece_scatter(piece, "flowers", blooms * (1.3 + 1.5 * piece->look->flowers), extent);
    int petal_step = random_chance(piece->stream, 4, 0, 0.6) ? 3 : 2;
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        for (int across = -radius; across <= radius; across++) {
            int y = spot->y + radius + (across == 0);
            piece_put(piece, spot->x + across, y, piece_ink(piece, SHADE - (across == 0)));
        }
        draw_flower(piece, spot->x + piece_nod(piece, spot->x), spot->y, petal_step, radius);
    }
}

/* The turf is a low mound: a bank of light where it faces the sun, and one of shade where
 * it turns away. The level top lies over both. */
static void shape_mound(const Piece *piece)
{
    int count = piece->size * piece->size;
    const Share *facing = piece_facing(piece);
    const Share *swell = piece_noise(piece, "bank", 8 * piece->unit);
    const Depth *depth = piece->depth;
    Ink *inks = piece->inks.pixels;
    Ink level = piece_ink(piece, BASE_STEP);
    Depth *top = ARENA_ARRAY(piece->scratch, Depth, count);
    Depth widest = depth_of(0.85 * look_deepest(piece->look));
    for (int i = 0; i < count; i++) {
        Ink bank = (Ink)(facing[i] > 0 ? level + 1 : level - 1);
        inks[i] = inks[i] ? bank : INK_CLEAR;
        Depth width = scaled(widest, facing[i] < 0 ? -facing[i] : facing[i]);
        top[i] = (Depth)(depth[i] - swollen(width, swell[i], 0.7));
    }
    piece_flood(piece, top, 0, level);
    add_fringe(piece, "inner fringe", top, level);
}

/* Tiles that are turned have no sunny side, so their tips are light all round. */
static void add_hem(const Piece *piece)
{
    Depth width = depth_of(min_real(piece->size / 8.0, 1 + piece->unit));
    for (int i = 0; i < piece->size * piece->size; i++) {
        Ink *ink = &piece->inks.pixels[i];
        *ink = *ink && piece->depth[i] < width ? piece_ink(piece, LIGHT) : *ink;
    }
}

/* It lies as flat as the lawn, so it has no banks and no rim. */
static void deepen(const Piece *piece)
{
    for (int i = 0; i < piece->size * piece->size; i++) {
        piece->inks.pixels[i] = ink_shade(piece->inks.pixels[i], -1);
    }
}

void paint_grass(const Piece *piece)
{
    piece_flood(piece, piece->depth, 0, piece_ink(piece, BASE_STEP));
    if (!piece->is_fill) {
        add_fringe(piece, "fringe", piece->depth, piece_ink(piece, BASE_STEP));
    }
    if (look_is_deep_grass(piece->look) && piece->mask != NO_MASK && !piece->is_bare) {
        piece_lay_swatch(piece, piece_ink(piece, BASE_STEP));
        deepen(piece);
        add_flowers(piece);
        return;
    }
    if (!piece->is_fill && !piece->is_bare && !look_is_pinched(piece->look)) {
        shape_mound(piece);
    }
    if (!piece->is_fill && !piece->is_bare && piece->look->layout->rotates) {
        add_hem(piece);
    }
    piece_lay_swatch(piece, piece_ink(piece, BASE_STEP));
    add_flowers(piece);
    shade_rim(piece, look_is_pinched(piece->look) ? low_rim : (Rim){-1, -1, -1, SHADE - 1, -1});
}

void paint_verge(const Piece *verge)
{
    Ink level = piece_ink(verge, BASE_STEP);
    piece_flood(verge, verge->depth, 0, level);
    add_fringe(verge, "verge", verge->depth, level);
    shade_rim(verge, low_rim);
    piece_lay_swatch(verge, level);
}

void plant_turf(const Piece *piece, const int *heights)
{
    const Look *look = piece->look;
    Stream stream = piece_stream(piece, "turf");
    double width = max_real(1, 2.1 * piece->unit);
    for (int x = 1; x < piece->size - 1; x++) {
        if (heights[x] < 0 || !random_chance(stream, x, 0, 0.25 + 0.6 * look->density)) {
            continue;
        }
        double height = look->blade_height * random_real(stream, x, 1, 0.3, 1.1);
        Point aim = {random_real(stream, x, 2, -0.5, 0.5), -1};
        draw_blade(piece,
                   (Blade){x, heights[x], aim, 1 + round_int(height), width, piece_wind(piece, x),
                           piece_ink(piece, LIGHT), piece_ink(piece, LIGHT - (x & 1))});
        x += round_int(width) - 1;
    }
    int x = random_int(stream, 0, 3, 2, max_int(2, piece->size - 3));
    if (heights[x] >= 2 && heights[x - 2] >= 0 && heights[min_int(x + 2, piece->size - 1)] >= 0 &&
        random_chance(stream, 0, 4, look->flowers)) {
        draw_flower(piece, x,
                    max_int(1 + piece_length(piece, 1), heights[x] - look->blade_height / 2),
                    random_int(stream, 0, 5, 2, 3), piece_length(piece, 1));
    }
}
