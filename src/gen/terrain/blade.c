#include "gen/terrain/blade.h"

static const double PINCHED_HEIGHT = 0.6; /* of the usual height of a fringe */

void draw_blade(const Piece *piece, Blade blade)
{
    bool upright = fabs(blade.aim.y) >= fabs(blade.aim.x);
    double along = upright ? blade.aim.y : blade.aim.x;
    double lean = (upright ? blade.aim.x : blade.aim.y) / fabs(along);
    int forward = along < 0 ? -1 : 1;
    int root = upright ? blade.y : blade.x;
    int length = min_int(blade.length, forward < 0 ? root : piece->size - 1 - root);
    int first = 0;
    int end = 0;
    for (int i = 0; i < length; i++) {
        double share = (double)i / length;
        int width = max_int(1, round_int(blade.width * (1 - share)));
        double middle = lean * i * (0.6 + 0.4 * share) + 2 * blade.bend * share * share;
        int start = (upright ? blade.x : blade.y) + round_int(middle - (width - 1) / 2.0);
        /* Each row of a broad blade rests on the one before, or its tip would read as a hair. */
        int slack = blade.width < 2 * piece->unit;
        first = i ? clamp_int(start, first - width + 1 - slack, end - 1 + slack) : start;
        end = first + width;
        for (int across = first; across < end; across++) {
            piece_put(piece, upright ? across : root + i * forward,
                      upright ? root + i * forward : across, share > 0.55 ? blade.tip : blade.ink);
        }
    }
}

/* Blades stand up, lean out over the sides and hang over the front. */
static Point growth_at(const Piece *piece, Spot spot)
{
    Point out = spot.outward;
    double lean = random_real(spot.stream, 0, 0, -0.6, 0.6);
    if (piece->look->layout->rotates) {
        return (Point){out.x - lean * out.y, out.y + lean * out.x};
    }
    if (fabs(out.x) > 0.8) {
        return (Point){out.x, out.y > 0.25 ? 0.6 : -0.6};
    }
    return (Point){out.x * 0.8 + lean, out.y > 0 ? 1 : -1};
}

void add_fringe(const Piece *piece, const char *name, const Depth *field, Ink ink)
{
    const Look *look = piece->look;
    /* Long blades would make a star of an islet, and a square of a quarter's round corner. */
    Corner corner = piece_corner(piece);
    bool is_cramped = look->layout->quartered && !(piece->mask & (corner.beside | corner.above));
    double scale = is_cramped ? 0.35 : piece->mask == 0 ? 0.7 : 1;
    /* Where an edge runs close by the border, long blades would all end on that straight line. */
    bool is_hemmed_in = look_is_pinched(look) && piece->unit > 1;
    double usual_height = (is_hemmed_in ? PINCHED_HEIGHT : 1) * scale * look->blade_height;
    double width = max_real(2, 3.8 * piece->unit * scale);
    Spots spots = piece_contour(piece, name, field, 0, width * (1.05 - 0.4 * look->density));
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        Point aim = growth_at(piece, *spot);
        double height = usual_height * random_real(spot->stream, 1, 0, 0.7, 1.2);
        int length = 1 + round_int(height);
        draw_blade(piece, (Blade){spot->x, spot->y, aim, length, width,
                                  aim.y < 0 ? piece_wind(piece, spot->x) : 0, ink, ink});
    }
}
