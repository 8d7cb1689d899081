/* Water from above: a beach or a bank, lapping foam, shallows and glints. */
#include "gen/terrain/materials.h"
#include "gen/terrain/swatch.h"

/* Steps of the water's ramp. */
enum {
    TROUGH = BASE_STEP - 1,
    SHELF = BASE_STEP + 1,
    SHALLOWS = BASE_STEP + 2,
    RIPPLE = BASE_STEP + 3
};

static const double SHALLOWS_WIDTH = 5.5; /* in units, as are the next three */
static const double BANK_HEIGHT = 3.4;
static const double DAMP_WIDTH = 2.4;
static const double FOAM_WIDTH = 1.2;
static const double PINCHED_ROOM = 0.27; /* of a tile */

/* Wavelets that swell and fade in turn. Where there is room, each has a trough behind it. */
void weave_water(const Piece *swatch)
{
    double busyness = variant_busyness(swatch->kind);
    int trough = swatch->look->layout->rotates || swatch->unit < 2 ? 0 : floor_int(swatch->unit);
    Spots spots = swatch_knots(swatch, "wavelets", swatch_count(swatch));
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        double longest = random_real(spot->stream, 1, 0, 5, 6.5 + 2 * min_real(1.5, busyness));
        Rect room = spot_rect(swatch, spot, piece_length(swatch, longest),
                              1 + piece_length(swatch, 1) + trough);
        double swell = 0.58 + 0.42 * sin_turns(swatch->phase + random_unit(spot->stream, 0, 0));
        int length = round_int(room.width * swell);
        if (piece_claim(swatch, room) && length > 1) {
            /* The fullest on showy tiles flash in the sun. */
            bool is_bright = busyness > SHOWY && swell > 0.8;
            Rect arc = {room.x + (room.width - length) / 2, room.y, length, room.height - trough};
            double thickness = 1.3 * swatch->unit * swell;
            if (trough) {
                swatch_crescent(swatch, rect_moved(arc, 0, trough), thickness,
                                piece_ink(swatch, TROUGH));
            }
            swatch_crescent(swatch, arc, thickness, piece_ink(swatch, SHELF + is_bright));
        }
    }
}

/* What the steps of a shore share. Lengths are in pixels. */
typedef struct {
    const Piece *piece;
    const Share *lag;  /* how late the tide is at each pixel */
    const Share *chop; /* breaks up lines; finer than the lag where there is room */
    double unit;
    double room;     /* from the edge to deep water */
    double shallows; /* their width */
} Shore;

static Shore shore_new(const Piece *piece)
{
    const Look *look = piece->look;
    double unit = min_real(piece->unit, piece->size / 16.0);
    /* Without inner corners the shallows end in a step there, so they are kept narrow. */
    double room = look_is_pinched(look) ? PINCHED_ROOM * look->tile_size : look_deepest(look);
    const Share *lag = piece_noise(piece, "lag", 8 * piece->unit);
    const Share *chop = piece->unit > 1 ? piece_noise(piece, "chop", 3.5 * piece->unit) : lag;
    return (Shore){piece, lag, chop, unit, room, min_real(SHALLOWS_WIDTH * unit, 0.6 * room)};
}

/* Shallows, a broken ripple that runs in toward them, a shelf, and open water beyond. */
static void fill_depths(const Shore *shore)
{
    const Piece *piece = shore->piece;
    const Depth *depth = piece->depth;
    const Share *lag = shore->lag;
    const Share *chop = shore->chop;
    Ink *inks = piece->inks.pixels;
    double turning = -sin_turns(piece->phase);
    Depth shallow = depth_of(shore->shallows);
    Depth deep = depth_of(0.75 * shore->room);
    Depth crest = depth_of(shore->shallows * (1.1 - 0.2 * turning));
    Depth half = depth_of(max_real(0.55, 0.4 * shore->unit));
    Share calm = share_of(0.1); /* the lag below which the ripple breaks off */
    Ink open = piece_ink(piece, BASE_STEP);
    Ink shelf = piece_ink(piece, SHELF);
    Ink shallows = piece_ink(piece, SHALLOWS);
    Ink ripple = piece_ink(piece, RIPPLE);
    for (int i = 0, count = piece->size * piece->size; i < count; i++) {
        Depth off_crest = (Depth)(depth[i] - swollen(crest, lag[i], 0.2));
        Ink ink = depth[i] < swollen(deep, chop[i], 0.2) ? shelf : open;
        ink = depth[i] < swollen(swollen(shallow, lag[i], 0.25), chop[i], 0.12) ? shallows : ink;
        bool is_ripple = (off_crest > -half) & (off_crest < half) & (lag[i] > calm);
        ink = is_ripple ? ripple : ink;
        inks[i] = depth[i] > 0 ? ink : INK_CLEAR;
    }
}

/* A line of foam that comes and goes, and the `wet` ground that it leaves. The loop starts at high
 * water. */
static void lap(const Shore *shore, Ink foam, Ink wet)
{
    const Piece *piece = shore->piece;
    int size = piece->size;
    double unit = shore->unit;
    Depth ebb = depth_of((1 - 0.8 * cos_turns(piece->phase)) * unit);
    Depth delay = depth_of(-0.64 * sin_turns(piece->phase) * unit);
    Depth lowest = depth_of(0.3 * shore->shallows);
    Depth breadth = depth_of(FOAM_WIDTH * unit);
    Share loose = look_is_pinched(piece->look) ? WHOLE : 0;
    const Share *free_x = piece->free_x;
    for (int y = 0; y < size; y++) {
        const Depth *depth = &piece->depth[y * size];
        const Share *lag = &shore->lag[y * size];
        const Share *chop = &shore->chop[y * size];
        Ink *row = piece_at(piece, 0, y);
        Share free_y = scaled(loose, piece->free_y[y]);
        for (int x = 0; x < size; x++) {
            Depth tide = (Depth)(ebb - scaled(delay, lag[x]));
            Depth waterline =
                scaled(tide < lowest ? tide : lowest, WHOLE - loose + scaled(free_x[x], free_y));
            Depth afloat = (Depth)(depth[x] - waterline);
            Ink under = row[x];
            bool is_foam = (afloat <= PIXEL) | (afloat <= swollen(breadth, chop[x], 0.6));
            Ink ink = is_foam ? foam : under;
            ink = afloat <= 0 ? wet : ink;
            row[x] = under ? ink : under;
        }
    }
}

/* The ground is dark as far up as the waves have been. */
static void dampen_ground(const Shore *shore)
{
    const Piece *piece = shore->piece;
    const Depth *depth = piece->depth;
    const Share *lag = shore->lag;
    Ink *inks = piece->inks.pixels;
    Ink damp = material_shade(piece->look->ground);
    Depth farthest = depth_of(-min_real(DAMP_WIDTH * shore->unit, look_margin(piece->look)));
    for (int i = 0, count = piece->size * piece->size; i < count; i++) {
        Ink own = inks[i];
        bool is_damp = (own == INK_CLEAR) & (depth[i] > swollen(farthest, lag[i], 0.5));
        inks[i] = is_damp ? damp : own;
    }
}

/* The water lies below other ground. The far bank shows its face, and shades the water under it. */
static void cut_bank(const Shore *shore, Ink foot)
{
    const Piece *piece = shore->piece;
    const Share *facing = piece_facing(piece);
    const Depth *depth = piece->depth;
    const Share *chop = shore->chop;
    Ink *inks = piece->inks.pixels;
    double tallest = min_real(BANK_HEIGHT * shore->unit, 1.4 * look_margin(piece->look));
    Depth lip = depth_of(min_real(max_real(1, 0.8 * shore->unit), tallest));
    Depth rise = (Depth)(depth_of(tallest) - lip);
    Depth shadow = depth_of(shore->shallows);
    Ink face = ink_shade(foot, 1);
    Ink lit = ink_shade(foot, piece->look->ground == MATERIAL_DIRT ? 1 : 2);
    Ink shade = piece_ink(piece, TROUGH);
    for (int i = 0, count = piece->size * piece->size; i < count; i++) {
        Share far = (Share)(facing[i] > 0 ? facing[i] : 0);
        Ink own = inks[i];
        Ink earth = depth[i] > -lip ? foot : chop[i] > WHOLE / 5 ? lit : face;
        Ink ink = depth[i] < scaled(shadow, far) - lip ? shade : own;
        Ink bank = depth[i] > -lip - scaled(rise, far) ? earth : INK_CLEAR;
        inks[i] = own ? ink : bank;
    }
}

void paint_water(const Piece *piece)
{
    const Look *look = piece->look;
    Ink open = piece_ink(piece, BASE_STEP);
    if (piece->is_fill || piece->is_bare) {
        piece_flood(piece, piece->depth, 0, open);
    }
    if (piece->is_fill) {
        piece_lay_swatch(piece, open);
        return;
    }
    Shore shore = shore_new(piece);
    if (!piece->is_bare) {
        fill_depths(&shore);
    }
    piece_lay_swatch(piece, open);
    /* Sand slopes gently, and an edge that runs out to the corners has no room for a bank. */
    if (look->ground == MATERIAL_SAND || look_is_pinched(look)) {
        Ink wet = look->ground == MATERIAL_NONE ? material_shade(MATERIAL_NONE)
                                                : ink_of(material_ramp(look->ground), 2);
        lap(&shore, ink_of(RAMP_FOAM, 2), wet);
    } else {
        Ink foot = ink_of(look->ground == MATERIAL_SNOW ? RAMP_SNOW : RAMP_DIRT, 1);
        lap(&shore, piece_ink(piece, RIPPLE), foot);
        cut_bank(&shore, foot);
    }
    dampen_ground(&shore);
}
