/* Water from above: a wet bank, lapping foam, shallows and glints. */
#include "gen/terrain/materials.h"

static void add_glints(const Piece *piece)
{
    Rect extent = {0, 0, piece_length(piece, 6), 2};
    Spots spots = piece_scatter(piece, "glints", 1.3 * piece_busyness(piece), extent);
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        double swell = 0.6 + 0.4 * sin_turns(piece->phase + random_unit(spot->stream, 0, 0));
        int length = max_int(2, round_int(extent.width * swell));
        int left = spot->x + (extent.width - length) / 2;
        for (int x = 0; x < length; x++) {
            int y = spot->y + (length < 4 || (x > 0 && x < length - 1));
            Ink *ink = piece_at(piece, min_int(left + x, piece->size - 1), y);
            if (*ink && ink_ramp(*ink) == piece->ramp) {
                piece_put(piece, left + x, y, ink_shade(*ink, 1));
            }
        }
    }
}

static void add_shore(const Piece *piece)
{
    const Look *look = piece->look;
    int size = piece->size;
    double unit = min_real(piece->unit, size / 16.0);
    bool is_pinched = look->layout->match == MATCH_SIDES;
    const double *lag = piece_noise(piece, "lag", 8 * piece->unit, 8 * piece->unit);
    Ink wet = look->ground == MATERIAL_NONE ? ink_of(RAMP_SHADOW, 0)
                                            : ink_of(material_ramp(look->ground), 2);
    double deep = min_real(5.5 * unit, 0.6 * look_deepest(look));
    double abyss = 0.78 * look_deepest(look);
    double tide = sin_turns(piece->phase);
    double turning = cos_turns(piece->phase);
    for (int i = 0; i < size * size; i++) {
        double depth = piece->depth[i];
        if (depth <= 0) {
            continue;
        }
        double held = is_pinched ? piece->free_x[i % size] * piece->free_y[i / size] : 1;
        double surge = tide + 0.8 * lag[i] * turning;
        double waterline = min_real(0.3 * deep, (1 - 0.8 * surge) * unit) * held;
        double inland = piece->inland[i] + (piece->is_bare ? deep : 0);
        double ripple = inland - deep * (0.62 - 0.14 * turning);
        piece->inks.pixels[i] =
            depth <= waterline                                              ? wet
            : depth <= waterline + max_real(1, (1.2 + 0.4 * lag[i]) * unit) ? ink_of(RAMP_FOAM, 2)
            : fabs(ripple) < 0.5 && lag[i] * turning > 0.1                  ? ink_of(piece->ramp, 6)
            : inland < deep * (1 + 0.3 * lag[i])                            ? ink_of(piece->ramp, 5)
            : inland < abyss * (1 + 0.25 * lag[i]) || piece->is_bare        ? ink_of(piece->ramp, 4)
                                                                     : ink_of(piece->ramp, 3);
    }
}

void paint_water(const Piece *piece)
{
    if (piece->is_fill) {
        piece_flood(piece, piece->depth, 0, ink_of(piece->ramp, 3 + piece->is_bare));
    } else {
        add_shore(piece);
    }
    if (!piece->is_bare) {
        add_glints(piece);
    }
}
