#include "gen/terrain/materials.h"

enum {
    SHADE = BASE_STEP - 1,
    LIGHT = BASE_STEP + 1,
};

typedef struct {
    int x, y;     /* of the root */
    Point aim;    /* the way it grows */
    int length;   /* in pixels along the larger part of `aim` */
    double width; /* at the root */
    double bend;  /* pixels that the tip is pushed sideways */
    Ink ink, tip;
} Blade;

static Ink tone(const Piece *piece, int step)
{
    return ink_of(piece->ramp, step);
}

/* Gusts cross each tile from the left; this is how far they push a tip at `x`. */
static double sway(const Piece *piece, int x)
{
    if (piece->look->frames == 1) {
        return 0;
    }
    double turns = piece->phase - (double)(piece->left + x) / piece->look->tile_size / 2;
    return (0.3 + 0.8 * sin_turns(turns)) * max_real(1, piece->unit);
}

/* A blade that would reach a border is cut short, so that it keeps its point. */
static void draw_blade(const Piece *piece, Blade blade)
{
    bool upright = fabs(blade.aim.y) >= fabs(blade.aim.x);
    double along = upright ? blade.aim.y : blade.aim.x;
    double lean = (upright ? blade.aim.x : blade.aim.y) / fabs(along);
    int forward = along < 0 ? -1 : 1;
    int root = upright ? blade.y : blade.x;
    int length = min_int(blade.length, forward < 0 ? root : piece->size - 1 - root);
    for (int i = 0; i < length; i++) {
        double share = length > 1 ? (double)i / (length - 1) : 0;
        int width = max_int(1, round_int(lerp(blade.width, 0.6, share)));
        double middle = lean * i * (0.6 + 0.4 * share) + blade.bend * share * share;
        int first = (upright ? blade.x : blade.y) + round_int(middle - (width - 1) / 2.0);
        Ink ink = share > 0.6 ? blade.tip : blade.ink;
        for (int across = first; across < first + width; across++) {
            piece_put(piece, upright ? across : root + i * forward,
                      upright ? root + i * forward : across, ink);
        }
    }
}

/* Blades stand up, lean out over the sides and hang over the front. */
static Point growth_at(const Piece *piece, Spot spot)
{
    Point out = spot.outward;
    double lean = random_real(spot.stream, 0, 0, -0.45, 0.45);
    if (piece->look->layout->rotates) {
        return (Point){out.x - lean * out.y, out.y + lean * out.x};
    }
    if (fabs(out.x) > 0.8) {
        return (Point){out.x, out.y > 0.25 ? 0.7 : -0.75};
    }
    return (Point){out.x * 0.8 + lean, out.y > 0 ? 1 : -1};
}

/* Breaks the line where `field` crosses `level` into pointed blades. */
static void add_fringe(const Piece *piece, const char *name, const double *field, double level,
                       Ink ink)
{
    const Look *look = piece->look;
    double width = max_real(2, 3 * piece->unit);
    Spots spots = piece_contour(piece, name, field, level, width * (1.3 - 0.6 * look->density));
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        Point aim = growth_at(piece, *spot);
        double height = look->blade_height * random_real(spot->stream, 1, 0, 0.6, 1.15);
        int length = 1 + round_int(aim.y > 0 || fabs(aim.x) > 0.8 ? 0.75 * height : height);
        draw_blade(piece, (Blade){spot->x, spot->y, aim, length, width,
                                  aim.y < 0 ? sway(piece, spot->x) : 0, ink, ink});
    }
}

/* A few thin blades that fan out from one place. */
static void draw_tuft(const Piece *piece, Spot spot, int blades, Ink ink, Ink tip)
{
    int height = piece->look->blade_height;
    double width = piece->unit > 1.2 ? 1.5 * piece->unit : 1;
    int gap = round_int(width) + 1;
    for (int i = 0; i < blades; i++) {
        double side = i - (blades - 1) / 2.0;
        int length =
            round_int(height * random_real(spot.stream, i, 3, 0.85, 1.15) * (1 - 0.3 * fabs(side)));
        int x = spot.x + round_int(side * gap);
        draw_blade(piece, (Blade){x,
                                  spot.y,
                                  {side * 0.6, -1},
                                  max_int(2, length),
                                  width,
                                  sway(piece, spot.x),
                                  ink,
                                  tip});
    }
}

static Rect tuft_extent(const Piece *piece)
{
    int reach = piece_length(piece, 2.6);
    int height = piece->look->blade_height;
    return (Rect){-reach, 1 - height, 2 * reach + 1, height + 1};
}

static void add_tufts(const Piece *piece, double busyness)
{
    Spots spots = piece_scatter(piece, "tufts", 1.5 * busyness, tuft_extent(piece));
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        Ink under = *piece_at(piece, spot->x, spot->y);
        bool is_lit = random_chance(spot->stream, 0, 0, 0.45);
        int step = ink_step(under) == BASE_STEP ? (is_lit ? LIGHT : SHADE) : BASE_STEP;
        int blades = random_int(spot->stream, 1, 0, 2, 3);
        draw_tuft(piece, *spot, blades, tone(piece, step), tone(piece, step));
    }
}

/* An island of another tone, with blades all round. */
static void add_clump(const Piece *piece, Spot spot, Rect extent, int step)
{
    int size = piece->size;
    double *field = piece_noise(piece, "clump", 4 * piece->unit, 3 * piece->unit);
    for (int y = 0; y < size; y++) {
        double down = (y - spot.y) / (extent.height / 2.0);
        for (int x = 0; x < size; x++) {
            double across = (x - spot.x) / (extent.width / 2.0);
            double height = 0.8 - across * across - down * down + 0.5 * field[y * size + x];
            field[y * size + x] = piece_is_inner(piece, x, y) ? height : -1;
        }
    }
    piece_flood(piece, field, 0, tone(piece, step));
    add_fringe(piece, "clump fringe", field, 0, tone(piece, step));
}

static void add_clumps(const Piece *piece, double busyness)
{
    int width = piece_length(piece, random_real(piece->stream, 1, 0, 7, 11));
    int height = piece_length(piece, random_real(piece->stream, 2, 0, 3, 5));
    int blade = piece->look->blade_height - 1;
    Rect extent = {-width / 2, -height / 2 - blade, width, height + 2 * blade};
    Spots spots = piece_scatter(piece, "clumps", busyness - 0.9, extent);
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        add_clump(piece, *spot, (Rect){0, 0, width, height},
                  random_chance(spot->stream, 0, 0, 0.65) ? LIGHT : SHADE);
    }
}

static void draw_flower(const Piece *piece, int x, int y, int petal_step, int radius)
{
    Ink petal = ink_of(RAMP_FLOWER, petal_step);
    for (int down = -radius; down <= radius; down++) {
        for (int across = -radius; across <= radius; across++) {
            int distance = across * across + down * down;
            if (distance <= radius * radius + (radius > 1)) {
                bool is_shaded = down > 0 && !piece->look->layout->rotates;
                piece_put(piece, x + across, y + down,
                          distance == 0 ? ink_of(RAMP_AUTUMN, 4) : ink_shade(petal, -is_shaded));
            }
        }
    }
}

static void add_flowers(const Piece *piece)
{
    int radius = piece->unit > 1.3 ? 2 : 1;
    Rect extent = {-radius - 1, -radius, 2 * radius + 3, 2 * radius + 2};
    /* Flowers keep company: a few tiles have them all. */
    bool blooms = piece->is_fill ? fraction(0.382 * piece->variant + 0.9) < piece->look->flowers
                                 : random_chance(piece->stream, 3, 0, 0.6 * piece->look->flowers);
    Spots spots = piece_scatter(piece, "flowers", blooms * (1 + 2 * piece->look->flowers), extent);
    int petal_step = random_chance(piece->stream, 4, 0, 0.6) ? 3 : 2;
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        for (int across = -radius; across <= radius; across++) {
            int y = spot->y + radius + (across == 0);
            piece_put(piece, spot->x + across, y, tone(piece, SHADE - (across == 0)));
        }
        int nod = clamp_int(round_int(sway(piece, spot->x)), -1, 1);
        draw_flower(piece, spot->x + nod, spot->y, petal_step, radius);
    }
}

void paint_grass(const Piece *piece)
{
    const Look *look = piece->look;
    bool has_border = !piece->is_fill && !piece->is_bare && look->layout->match != MATCH_SIDES;
    Ink outer = tone(piece, has_border ? SHADE : BASE_STEP);
    piece_flood(piece, piece->depth, 0, outer);
    if (!piece->is_fill) {
        add_fringe(piece, "fringe", piece->depth, 0, outer);
    }
    if (has_border) {
        /* Seen from a little in front, the lit top of the turf lies toward the far edge. */
        int size = piece->size;
        double *top = piece_noise(piece, "border", 7 * piece->unit, 7 * piece->unit);
        double width = min_real(2.5 * piece->unit, size / 7.0);
        for (int i = 0; i < size * size; i++) {
            top[i] = piece->depth[i] - width * (1 + 0.9 * top[i]);
        }
        piece_flood(piece, top, 0, tone(piece, BASE_STEP));
        add_fringe(piece, "inner fringe", top, 0, tone(piece, BASE_STEP));
    }
    if (!piece->is_bare) {
        double busyness = piece_busyness(piece);
        add_clumps(piece, busyness);
        add_tufts(piece, busyness);
    }
    shade_rim(piece, (Rim){LIGHT, BASE_STEP, SHADE - 1, SHADE - 1, -1});
    add_flowers(piece);
}

void plant_turf(const Piece *piece, const int *heights)
{
    const Look *look = piece->look;
    Stream stream = piece_stream(piece, "turf");
    double width = max_real(1, 1.6 * piece->unit);
    for (int x = 1; x < piece->size - 1; x++) {
        if (heights[x] < 0 || !random_chance(stream, x, 0, 0.25 + 0.6 * look->density)) {
            continue;
        }
        double height = look->blade_height * random_real(stream, x, 1, 0.3, 1.1);
        Point aim = {random_real(stream, x, 2, -0.5, 0.5), -1};
        draw_blade(piece, (Blade){x, heights[x], aim, 1 + round_int(height), width, sway(piece, x),
                                  tone(piece, LIGHT), tone(piece, LIGHT + (x & 1))});
        x += round_int(width) - 1;
    }
    int x = random_int(stream, 0, 3, 2, max_int(2, piece->size - 3));
    if (heights[x] >= 2 && random_chance(stream, 0, 4, look->flowers)) {
        draw_flower(piece, x, max_int(2, heights[x] - look->blade_height + 1),
                    random_int(stream, 0, 5, 2, 3), 1);
    }
}
