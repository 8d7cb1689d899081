/* Loose ground: dirt, sand and snow. */
#include "gen/terrain/materials.h"
#include "gen/terrain/motif.h"

static const Motif grit[] = {"ll/dd", "l/d", "dd./..d", ".ll/l..", "dd", NULL};

static const Motif scuffs[] = {
    "..lll../lllll.l", "ddd.../..dddd", "dd..../..dd.d/..ll..", ".lll../ll..ll", NULL,
};

void draw_pebble(const Piece *piece, Rect rect, Ink ink)
{
    bool is_lit = !piece->look->layout->rotates;
    int height = rect.height - 1;
    for (int x = 0; x < rect.width; x++) {
        double across = (2.0 * x + 1) / rect.width - 1;
        int cut = height < 3 ? 0 : round_int(height / 2.0 * (1 - sqrt(1 - across * across)) + 0.1);
        int top = height == 2 && rect.width > 2 && x == rect.width - 1 ? 1 : cut;
        for (int y = top; y < height - cut; y++) {
            double toward_light = -0.6 * across - ((2.0 * y + 1) / height - 1);
            int step = !is_lit ? 0 : toward_light > 0.4 ? 1 : toward_light < -0.75 ? -1 : 0;
            piece_put(piece, rect.x + x, rect.y + y, ink_shade(ink, step));
        }
        int below = rect.y + height - cut;
        if (is_lit && piece_is_inner(piece, rect.x + x, below)) {
            Ink *under = piece_at(piece, rect.x + x, below);
            *under = ink_shade(*under, -1);
        }
    }
}

static void add_pebbles(const Piece *piece, double count, Ink ink)
{
    Rect extent = {0, 0, piece_length(piece, 4), piece_length(piece, 3) + 1};
    Spots spots = piece_scatter(piece, "pebbles", count, extent);
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        int width = random_int(spot->stream, 0, 0, max_int(2, extent.width / 2), extent.width);
        draw_pebble(piece, (Rect){spot->x, spot->y, width, 1 + max_int(1, width * 3 / 4)}, ink);
    }
}

/* A shallow arc with the light on one side: a rut, a ripple or the crest of a drift. */
typedef struct {
    double count, length, rise;
    Ink upper, lower; /* either may be clear */
} Ridges;

static void add_ridges(const Piece *piece, const char *name, Ridges ridges)
{
    Rect extent = {0, 0, piece_length(piece, ridges.length),
                   round_int(ridges.rise * piece->unit) + 2};
    Spots spots = piece_scatter(piece, name, ridges.count, extent);
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        int length = random_int(spot->stream, 0, 0, (extent.width + 1) / 2, extent.width);
        int left = spot->x + random_int(spot->stream, 1, 0, 0, extent.width - length);
        double start = random_real(spot->stream, 2, 0, -0.1, 0.2);
        for (int x = 0; x < length; x++) {
            double lift = fabs(sin_turns(max_real(0, start + 0.4 * (x + 0.5) / length)));
            int y = spot->y + round_int((extent.height - 2) * (1 - lift));
            if (ridges.upper) {
                piece_put(piece, left + x, y, ridges.upper);
            }
            if (ridges.lower && (x > 0 || !ridges.upper) && !piece->look->layout->rotates) {
                piece_put(piece, left + x, y + 1, ridges.lower);
            }
        }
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

/* A flat stain with streaky ends. */
static void add_stains(const Piece *piece, double count, Ink ink)
{
    Rect extent = {0, 0, piece_length(piece, 11), piece_length(piece, 4)};
    Spots spots = piece_scatter(piece, "stains", count, extent);
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        for (int y = 0; y < extent.height; y++) {
            double down = (2.0 * y + 1) / extent.height - 1;
            int length = round_int(extent.width * (1 - 0.9 * down * down) *
                                   random_real(spot->stream, y, 0, 0.65, 1));
            int left =
                round_int((extent.width - length) * random_real(spot->stream, y, 1, 0.1, 0.9));
            for (int x = left; x < left + length; x++) {
                piece_put(piece, spot->x + x, spot->y + y, ink);
            }
        }
    }
}

void paint_dirt(const Piece *piece)
{
    Ink base = ink_of(piece->ramp, BASE_STEP);
    piece_flood(piece, piece->depth, 0, base);
    if (!piece->is_fill) {
        add_lobes(piece, 1.6 * piece->unit, base);
    }
    double detail = piece_busyness(piece);
    add_pebbles(piece, 2 * (detail - 1.2), ink_shade(base, 1));
    add_stains(piece, detail > 1 && detail < 1.5, ink_shade(base, 1));
    add_ridges(piece, "ruts",
               (Ridges){max_real(0, piece->unit - 1) * detail, 5, 0.7, ink_shade(base, -1),
                        ink_shade(base, 1)});
    strew_motifs(piece, "scuffs", scuffs, 1.2 * (detail - 0.6), false);
    strew_motifs(piece, "grit", grit, 2.2 * (detail - 0.3), false);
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
    piece_flood(piece, piece->inland, min_real(2 * piece->unit, piece->size / 8.0), base);
    double detail = piece_busyness(piece);
    add_ridges(piece, "ripples", (Ridges){1.2 * (detail - 0.3), 9, 1.4, ink_shade(base, 1), damp});
    add_pebbles(piece, detail - 1.4, damp);
    strew_motifs(piece, "grains", grit, 1.2 * detail, false);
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
    Depth usual = depth_of(min_real(3.6 * piece->unit, 0.5 * look_deepest(piece->look)));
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
    double detail = piece_busyness(piece);
    add_ridges(piece, "drifts",
               (Ridges){1.1 * detail, 10, 1.6, ink_shade(base, 1), ink_shade(base, -1)});
    add_ridges(piece, "dimples", (Ridges){1.3 * detail, 3, 0, ink_shade(base, -1), INK_CLEAR});
    shade_rim(piece, (Rim){5, 5, 2, 1, 2});
}
