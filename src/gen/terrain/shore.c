/* Water from above: a wet bank, lapping foam, shallows and glints. */
#include "gen/terrain/materials.h"
#include "gen/terrain/swatch.h"

/* Wavelets that swell and fade in turn. */
void weave_water(const Piece *swatch)
{
    double busyness = variant_busyness(swatch->kind);
    Spots spots = swatch_knots(swatch, "wavelets", swatch_count(swatch));
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        double longest = random_real(spot->stream, 1, 0, 5, 6.5 + 2 * min_real(1.5, busyness));
        Rect room =
            spot_rect(swatch, spot, piece_length(swatch, longest), 1 + piece_length(swatch, 1));
        double swell = 0.58 + 0.42 * sin_turns(swatch->phase + random_unit(spot->stream, 0, 0));
        int length = round_int(room.width * swell);
        if (piece_claim(swatch, room) && length > 1) {
            /* The fullest on showy tiles flash in the sun. */
            bool is_bright = busyness > SHOWY && swell > 0.8;
            room.x += (room.width - length) / 2;
            room.width = length;
            swatch_crescent(swatch, room, 1.3 * swatch->unit * swell,
                            piece_ink(swatch, BASE_STEP + 1 + is_bright));
        }
    }
}

/* In pixels. Without inner corners the shallows end in a step there, so they are kept narrow. */
static double shore_room(const Look *look)
{
    return look_is_pinched(look) ? 0.27 * look->tile_size : look_deepest(look);
}

/* A length that swells with the lag by `gain` of itself. */
static Depth swollen(Depth length, Share lag, double gain)
{
    return (Depth)(length + scaled(length, scaled(lag, share_of(gain))));
}

/* Shallows, with a ripple that runs in over them, and deeper water beyond. */
static void fill_depths(const Piece *piece, const Share *lag, double shelf)
{
    const Depth *depth = piece->depth;
    Ink *inks = piece->inks.pixels;
    double turning = -sin_turns(piece->phase);
    Share turn = share_of(turning);
    Depth shallow = depth_of(shelf);
    Depth deep = depth_of(0.78 * shore_room(piece->look));
    Depth crest = depth_of(shelf * (0.62 - 0.14 * turning));
    Ink darkest = ink_of(piece->ramp, 3);
    for (int i = 0, count = piece->size * piece->size; i < count; i++) {
        Depth off_crest = (Depth)(depth[i] - crest);
        Ink ink = depth[i] < swollen(deep, lag[i], 0.25) ? (Ink)(darkest + 1) : darkest;
        ink = depth[i] < swollen(shallow, lag[i], 0.3) ? (Ink)(darkest + 2) : ink;
        bool is_ripple = (off_crest > -PIXEL / 2) & (off_crest < PIXEL / 2) &
                         (scaled(lag[i], turn) > WHOLE / 10);
        ink = is_ripple ? (Ink)(darkest + 3) : ink;
        inks[i] = depth[i] > 0 ? ink : INK_CLEAR;
    }
}

/* A line of foam that comes and goes, and the wet bank that it leaves. The loop starts at high
 * water. */
static void lap(const Piece *piece, const Share *lag, double unit, double shelf)
{
    const Look *look = piece->look;
    int size = piece->size;
    Ink wet = look->ground == MATERIAL_NONE ? ink_of(RAMP_SHADOW, 0)
                                            : ink_of(material_ramp(look->ground), 2);
    Ink foam = ink_of(RAMP_FOAM, 2);
    Depth ebb = depth_of((1 - 0.8 * cos_turns(piece->phase)) * unit);
    Depth delay = depth_of(-0.64 * sin_turns(piece->phase) * unit);
    Depth lowest = depth_of(0.3 * shelf);
    Depth breadth = depth_of(1.2 * unit);
    Share loose = look_is_pinched(look) ? WHOLE : 0;
    const Share *free_x = piece->free_x;
    for (int y = 0; y < size; y++, lag += size) {
        const Depth *depth = &piece->depth[y * size];
        Ink *row = piece_at(piece, 0, y);
        Share free_y = scaled(loose, piece->free_y[y]);
        for (int x = 0; x < size; x++) {
            Depth tide = (Depth)(ebb - scaled(delay, lag[x]));
            Depth waterline =
                scaled(tide < lowest ? tide : lowest, WHOLE - loose + scaled(free_x[x], free_y));
            Depth afloat = (Depth)(depth[x] - waterline);
            Ink under = row[x];
            bool is_foam = (afloat <= PIXEL) | (afloat <= swollen(breadth, lag[x], 0.33));
            Ink ink = is_foam ? foam : under;
            ink = afloat <= 0 ? wet : ink;
            row[x] = under ? ink : under;
        }
    }
}

void paint_water(const Piece *piece)
{
    if (piece->is_fill || piece->is_bare) {
        piece_flood(piece, piece->depth, 0, ink_of(piece->ramp, BASE_STEP));
    }
    if (!piece->is_fill) {
        const Share *lag = piece_noise(piece, "lag", 8 * piece->unit);
        double unit = min_real(piece->unit, piece->size / 16.0);
        double shelf = min_real(5.5 * unit, 0.6 * shore_room(piece->look));
        if (!piece->is_bare) {
            fill_depths(piece, lag, shelf);
        }
        lap(piece, lag, unit, shelf);
    }
    piece_lay_swatch(piece, piece_ink(piece, BASE_STEP));
}
