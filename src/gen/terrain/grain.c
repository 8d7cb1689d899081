/* The grain of loose ground: clods in dirt, ripples in sand and hummocks in snow. */
#include "gen/terrain/materials.h"
#include "gen/terrain/motif.h"
#include "gen/terrain/swatch.h"

static const Motif clods[] = {"dd./.dd", ".ll/ldd", "lll./.ddd", "ll/dd", "ddd", "dd", NULL};
static const Motif specks[] = {"ddd", "ll", "dd", NULL};

/* A shallow arc, whose lower lip catches the light. `length` is in units. */
static void draw_rut(const Piece *swatch, const Spot *spot, double length)
{
    Rect rect =
        spot_rect(swatch, spot, piece_length(swatch, length), 2 + piece_length(swatch, 0.6));
    rect.height--;
    if (!swatch->look->layout->rotates) {
        swatch_crescent(swatch, rect_moved(rect, 0, 1), -1, piece_ink(swatch, BASE_STEP + 1));
    }
    swatch_crescent(swatch, rect, -1, piece_ink(swatch, BASE_STEP - 1));
}

/* Most tiles are nearly bare, and busy ones are dusted with a lighter soil. The first has to be
 * even, so it keeps to faint specks. */
void weave_dirt(const Piece *swatch)
{
    double busyness = variant_busyness(swatch->kind);
    bool is_dusty = busyness > BUSY && busyness <= SHOWY;
    double share = swatch->kind == 0 || is_dusty ? 1 : 0.45;
    Spots spots = swatch_knots(swatch, "clods", share * swatch_count(swatch));
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        double scale = random_real(spot->stream, 0, -1, 0.6, 1);
        if (is_dusty && scale > 0.72) {
            swatch_stain(swatch, spot, 11 * scale, 3.6 * scale, piece_ink(swatch, BASE_STEP + 1));
        } else if (swatch->unit * scale > 1.2) {
            draw_rut(swatch, spot, 4.5 * scale);
        } else {
            stamp_motif(swatch, spot, swatch->kind ? clods : specks, piece_ink(swatch, BASE_STEP),
                        0);
        }
    }
}

/* One wave of a line, thickest in its middle, where a crest catches the light. `length` is in
 * units. */
static void draw_ripple(const Piece *swatch, const Spot *spot, double length)
{
    const double SWAY = 0.1; /* of its length, as is the next */
    const double THICKNESS = 0.15;
    const double CREST = 0.55; /* of its thickest: where it has one */
    int width = piece_length(swatch, length);
    int rise = round_int(SWAY * width);
    Rect rect = spot_rect(swatch, spot, width, 2 * rise + 1);
    if (!piece_claim(swatch, rect)) {
        return;
    }
    double start = random_real(spot->stream, 1, 0, -0.22, -0.05);
    for (int x = 0; x < width; x++) {
        double along = (x + 0.5) / width;
        double belly = 4 * along * (1 - along);
        int y = rect.y + round_int(rise + 0.5 - SWAY * width * sin_turns(start + 0.8 * along));
        for (int row = 0; row < max_int(1, round_int(THICKNESS * width * belly)); row++) {
            piece_put(swatch, rect.x + x, y + row, piece_ink(swatch, PALE_STEP - 1));
        }
        if (belly > CREST) {
            piece_put(swatch, rect.x + x, y - 1, piece_ink(swatch, PALE_STEP + 1));
        }
    }
}

/* The wind has rippled the busy tiles and left the quiet ones smooth. Tiles that are tiny, or
 * turned, have only dashes, as has the first, which has to be even. */
void weave_sand(const Piece *swatch)
{
    const double DASH_SHARE = 0.55; /* of the knots that have no ripple */
    double busyness = variant_busyness(swatch->kind);
    bool has_ripples = swatch->kind && busyness <= SHOWY && swatch->size >= TINY_TILE &&
                       !swatch->look->layout->rotates;
    Spots spots = swatch_knots(swatch, "ripples", swatch_count(swatch));
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        double scale = random_real(spot->stream, 0, 0, 0.6, 1);
        if (has_ripples && random_chance(spot->stream, 2, 0, busyness)) {
            draw_ripple(swatch, spot, (busyness > BUSY ? 12 : 9) * scale);
        } else if (swatch->kind == 0 || random_chance(spot->stream, 3, 0, DASH_SHARE)) {
            int width = max_int(2, piece_length(swatch, 3 * scale));
            swatch_crescent(swatch, spot_rect(swatch, spot, width, piece_length(swatch, 0.8)), -1,
                            piece_ink(swatch, PALE_STEP - 1));
        }
    }
}

/* A white dome over a blue hollow. `width` is in units. */
static void draw_hummock(const Piece *swatch, const Spot *spot, double width)
{
    int half = piece_length(swatch, width / 4);
    Rect rect = spot_rect(swatch, spot, piece_length(swatch, width), 2 * half);
    if (!piece_claim(swatch, rect)) {
        return;
    }
    Rect dome = {rect.x, rect.y, rect.width * 7 / 8, half};
    Rect hollow = {rect.x, rect.y + half, rect.width, half};
    if (!swatch->look->layout->rotates) {
        swatch_crescent(swatch, dome, -(half + 0.6), piece_ink(swatch, PALE_STEP + 1));
    }
    swatch_crescent(swatch, hollow, 0.8 * half + 0.4, piece_ink(swatch, PALE_STEP - 1));
}

/* Dimples, and broad hummocks on the busy tiles. */
void weave_snow(const Piece *swatch)
{
    double count = swatch_count(swatch);
    Spots spots =
        swatch_knots(swatch, "hummocks", variant_busyness(swatch->kind) > BUSY ? count / 2 : 0);
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        draw_hummock(swatch, spot, random_real(spot->stream, 0, 0, 8, 12));
    }
    spots = swatch_knots(swatch, "dimples", count);
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        draw_hummock(swatch, spot, random_real(spot->stream, 0, 0, 2.5, swatch->kind ? 7 : 5.5));
    }
}
