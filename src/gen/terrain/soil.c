/* Loose ground: dirt, sand and snow. */
#include "gen/terrain/materials.h"
#include "gen/terrain/motif.h"
#include "gen/terrain/rock.h"
#include "gen/terrain/swatch.h"

static const Motif clods[] = {"dd./.dd", ".ll/ldd", "lll./.ddd", "ll/dd", "ddd", "dd", NULL};

static void add_pebbles(const Piece *piece, double count, Ink shadow)
{
    Ink ink = ink_of(RAMP_STONE, BASE_STEP + (piece->ramp == RAMP_SAND));
    Rect extent = {0, 0, piece_length(piece, 5) + 1, piece_length(piece, 4) + 1};
    Spots spots = piece_scatter(piece, "pebbles", count, extent);
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        int width = random_int(spot->stream, 0, 0, max_int(2, extent.width / 2), extent.width - 1);
        draw_rock(piece, (Rock){{spot->x, spot->y, width, max_int(1, (width * 3 + 2) / 4)},
                                ink,
                                ink_shade(ink, 1),
                                ink_of(RAMP_STONE, BASE_STEP),
                                shadow,
                                spot->stream});
    }
}

/* Round lumps along the edge. */
static void add_lobes(const Piece *piece, double radius, Ink ink)
{
    Spots spots = piece_contour(piece, "lobes", piece->depth, 0.4 * radius, 2.2 * radius);
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        double own = radius * random_real(spot->stream, 0, 0, 0.75, 1.2);
        int reach = floor_int(own);
        if (!piece_holds(piece,
                         (Rect){spot->x - reach, spot->y - reach, 2 * reach + 1, 2 * reach + 1})) {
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

/* A shallow arc, whose lower lip catches the light. */
static void draw_rut(const Piece *swatch, Rect rect, Stream stream)
{
    double start = random_real(stream, 2, 0, -0.1, 0.2);
    for (int x = 0; x < rect.width; x++) {
        double lift = fabs(sin_turns(max_real(0, start + 0.4 * (x + 0.5) / rect.width)));
        int y = rect.y + round_int((rect.height - 2) * (1 - lift));
        piece_put(swatch, rect.x + x, y, piece_ink(swatch, BASE_STEP - 1));
        if (x > 0 && !swatch->look->layout->rotates) {
            piece_put(swatch, rect.x + x, y + 1, piece_ink(swatch, BASE_STEP + 1));
        }
    }
}

/* Busy tiles are dusted with a lighter soil. */
void weave_dirt(const Piece *swatch)
{
    double busyness = variant_busyness(swatch->kind);
    bool is_dusty = busyness > BUSY && busyness <= SHOWY;
    Spots spots = swatch_knots(swatch, "clods", swatch_count(swatch));
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        double scale = random_real(spot->stream, 0, -1, 0.6, 1);
        if (is_dusty && scale > 0.72) {
            swatch_stain(swatch, spot, 11 * scale, 3.6 * scale, piece_ink(swatch, BASE_STEP + 1));
        } else if (swatch->unit * scale > 1.2) {
            draw_rut(swatch,
                     spot_rect(swatch, spot, piece_length(swatch, 4.5 * scale),
                               2 + piece_length(swatch, 0.6)),
                     spot->stream);
        } else {
            stamp_motif(swatch, spot, clods, piece_ink(swatch, BASE_STEP), 0);
        }
    }
}

void weave_sand(const Piece *swatch)
{
    swatch_ripples(
        swatch, "ripples",
        (Ripples){5.5, 1.6, 0.6, piece_ink(swatch, BASE_STEP), piece_ink(swatch, BASE_STEP + 2)});
}

void weave_snow(const Piece *swatch)
{
    swatch_ripples(
        swatch, "drifts",
        (Ripples){8, 3.4, 0.6, piece_ink(swatch, BASE_STEP), piece_ink(swatch, BASE_STEP + 2)});
}

void paint_dirt(const Piece *piece)
{
    Ink base = ink_of(piece->ramp, BASE_STEP);
    piece_flood(piece, piece->depth, 0, base);
    if (!piece->is_fill) {
        add_lobes(piece, 1.6 * piece->unit, base);
    }
    double detail = piece_busyness(piece);
    piece_lay_swatch(piece, base);
    add_pebbles(piece, 2 * (detail - 1.2), ink_shade(base, -2));
    shade_rim(piece, (Rim){1, 2, 2, 4, -1});
}

void paint_sand(const Piece *piece)
{
    Ink base = ink_of(piece->ramp, BASE_STEP + 1);
    Ink damp = ink_shade(base, -1);
    piece_flood(piece, piece->depth, 0, damp);
    if (!piece->is_fill) {
        add_lobes(piece, 1.6 * piece->unit, damp);
    }
    piece_flood(piece, piece->depth, min_real(2 * piece->unit, piece->size / 8.0), base);
    double detail = piece_busyness(piece);
    piece_lay_swatch(piece, base);
    add_pebbles(piece, detail - 1.4, ink_shade(damp, -1));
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
    Ink base = ink_of(piece->ramp, BASE_STEP + 1);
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
