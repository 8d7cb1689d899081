/* The grain of loose ground: clods in dirt, ripples in sand and hummocks in snow. */
#include "gen/terrain/materials.h"
#include "gen/terrain/motif.h"
#include "gen/terrain/swatch.h"
#include "raster/noise.h"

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

/* One wavy line about row `middle`. Its ends are the same in every tile, and slight so that they
 * mark no grid. In between it wanders, swells and may break off. */
static void draw_ripple(const Piece *swatch, double middle, double start, Stream stream)
{
    const double SWAY = 1.3; /* in units, as are the next four */
    const double WANDER = 1.2;
    const double THICKNESS = 1.8;
    const double WAVELENGTH = 18;
    const double SWELL_LENGTH = 8;
    const double COVER = 0.62; /* about the share of the line that shows */
    const double END_SWELL = 0.14;
    const double CREST_SWELL = 0.1;
    int last = swatch->size - 1;
    double unit = swatch->unit;
    int waves = max_int(1, round_int(last / (WAVELENGTH * unit)));
    double density = 2 * swatch->look->density;
    /* The first variant may have to fill a map alone, where its gaps would line up. */
    double busyness = swatch->kind ? variant_busyness(swatch->kind) : 2;
    double cover = COVER * sqrt(sqrt(busyness) * density);
    for (int x = 0; x <= last; x++) {
        double along = x / (SWELL_LENGTH * unit);
        double freedom = smoothstep(0, 0.8 * SWELL_LENGTH * unit, min_int(x, last - x));
        double sway = SWAY * sin_turns(start + (double)waves * (x % last) / last);
        double wander = WANDER * freedom * (2 * noise_line(stream, along, 0, 0) - 1);
        int y = round_int(middle + unit * (sway + wander));
        double swell = lerp(END_SWELL * min_real(1, density),
                            noise_line(stream, along, 1, 0) + cover - 1, freedom);
        int end = min_int(last, y + ceil_int(min_real(1, 2 * swell) * THICKNESS * unit));
        for (int row = max_int(1, y - (swell > CREST_SWELL)); row < end; row++) {
            *piece_at(swatch, x, row) = piece_ink(swatch, row < y ? PALE_STEP + 1 : PALE_STEP - 1);
        }
    }
}

/* Ripples run on from tile to tile. Those that are tiny, or turned, have dashes instead. */
void weave_sand(const Piece *swatch)
{
    const double SPACING = 7; /* in units */
    if (swatch->size < TINY_TILE || swatch->look->layout->rotates) {
        Spots spots = swatch_knots(swatch, "dashes", swatch_count(swatch));
        for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
            swatch_stain(swatch, spot, 3 / min_real(1, swatch->unit), 1,
                         piece_ink(swatch, PALE_STEP - 1));
        }
        return;
    }
    int lines = round_int(swatch->size / (SPACING * swatch->unit));
    double start = random_unit(stream_named(swatch->look->seed, "ripples"), 0, 0);
    for (int line = 0; line < lines; line++) {
        draw_ripple(swatch, (line + 0.5) * swatch->size / lines - 0.5, start + (1 - GOLDEN) * line,
                    stream_branch(piece_stream(swatch, "ripples"), line));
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
