#include <stdlib.h>

#include "gen/terrain/materials.h"
#include "gen/terrain/motif.h"

enum {
    SHADE = BASE_STEP - 1,
    LIGHT = BASE_STEP + 1,
    MOTIF_BLADE_HEIGHT = 3, /* the tallest blades that the motifs suit */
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

/* A leaning triangle. One that would reach a border is made shorter, so that it keeps its point. */
static void draw_blade(const Piece *piece, Blade blade)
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

/* Breaks the line where `field` crosses `level` into pointed blades. */
static void add_fringe(const Piece *piece, const char *name, const Depth *field, double level,
                       Ink ink)
{
    const Look *look = piece->look;
    /* Long blades would make a star of an islet. */
    double scale = piece->mask == 0 ? 0.7 : 1;
    double usual_height = scale * look->blade_height;
    double width = max_real(2, 3.8 * piece->unit * scale);
    Spots spots = piece_contour(piece, name, field, level, width * (1.05 - 0.4 * look->density));
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        Point aim = growth_at(piece, *spot);
        double height = usual_height * random_real(spot->stream, 1, 0, 0.7, 1.2);
        int length = 1 + round_int(height);
        draw_blade(piece, (Blade){spot->x, spot->y, aim, length, width,
                                  aim.y < 0 ? piece_wind(piece, spot->x) : 0, ink, ink});
    }
}

static const Motif sprigs[] = {"d.d/d.d", "d../d.d/..d", "..d/d.d/d..", "l.l/.l.", "l../l.l/..l",
                               "d.d/.d.", "d/d",         "l/l/d",       NULL};

/* The busier tiles keep to the tone of their beds, so that a drift of them shades the field. */
static const Motif dark_sprigs[] = {"d.d/ddd", "d../d.d/ddd", ".d/dd", "d./dd", "d/d", NULL};
static const Motif light_sprigs[] = {"l.l/.l.", "l./ll", ".l/l.", "l/l", NULL};

static const Motif tufts[] = {
    "..d../d.d.d/.ddd.", "..l../l.l.l/.lll./.ddd.", ".l..l/.l.l./dlld./.dd..",
    "d..d./.d.d./.dd.d", "l..l./.l.l./.lldl/..ddd", NULL,
};

static const Motif tussocks[] = {
    "...L..../L..l..L./ll.ll.l./.lldlll./.dlldld./..dddd..",
    "....L.../.L..l.../.l.ll..L/.lldl.ll/ddlldlld/.dddddd.",
    "..L...L./..l..ll./L.ll.l../lldldld./.ddddd..",
    NULL,
};

/* Seen from straight above, for tiles that are turned. */
static const Motif rosettes[] = {"d.d/.d./d..", ".l./l.l/.l.", "d../.dd/.d.", ".l./.ll/l..",
                                 "dd",          "l./.l",       NULL};

/* A tuft for larger tiles: blades that fan out from one place, over their shadow. */
static void draw_fan(const Piece *piece, Spot spot, int blades, double height, int steps)
{
    Ink under = *piece_at(piece, spot.x, spot.y);
    double width = 1.1 * piece->unit;
    for (int is_lit = 0; is_lit <= (steps > 0) && under; is_lit++) {
        for (int i = 0; i < blades; i++) {
            double side = 2.0 * i / (blades - 1) - 1 + random_real(spot.stream, i, 4, -0.2, 0.2);
            int length = round_int(height * random_real(spot.stream, i, 3, 0.7, 1.15) *
                                   (1 - 0.3 * fabs(side)));
            Ink ink = ink_shade(under, is_lit ? 1 : -1);
            int x = spot.x + round_int(0.5 * side * (blades - 1) * (width + 0.4));
            draw_blade(piece, (Blade){x + !is_lit,
                                      spot.y + !is_lit - (fabs(side) < 0.3),
                                      {0.75 * side, -1},
                                      max_int(2, length),
                                      width,
                                      piece_wind(piece, spot.x),
                                      ink,
                                      is_lit ? ink_shade(under, steps) : ink});
        }
    }
}

/* `lit` is the share of the small fans that catch the light. */
static void strew_fans(const Piece *piece, const char *name, double count, int blades,
                       double height, double lit)
{
    int reach = round_int(0.7 * blades * piece->unit + 0.3 * height);
    Spots spots =
        piece_scatter(piece, name, count,
                      (Rect){-reach, -round_int(height), 2 * reach + 2, round_int(height) + 2});
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        int steps = blades > 3 ? 2 : random_chance(spot->stream, 0, 0, lit);
        draw_fan(piece, *spot, blades, height, steps);
    }
}

static void add_tufts(const Piece *piece, double busyness)
{
    int height = piece->look->blade_height;
    if (piece->look->layout->rotates) {
        strew_motifs(piece, "rosettes", rosettes, 3.5 * busyness * piece->unit, true);
        return;
    }
    if (height > MOTIF_BLADE_HEIGHT) {
        double lit = busyness > SHOWY ? 0.9 : busyness > BUSY ? 0.1 : 0.45;
        strew_fans(piece, "tussocks", 0.5 * (busyness - 0.8), 5, 1.5 * height, lit);
        strew_fans(piece, "tufts", 0.9 * busyness, 3, height, lit);
        strew_fans(piece, "sprigs", 1.3 * sqrt(busyness), 2, 0.7 * height, lit);
        return;
    }

    if (busyness > 1.8) {
        strew_motifs(piece, "tussocks", tussocks, 1, true);
    } else if (busyness <= BUSY) {
        strew_motifs(piece, "tufts", tufts, 1.5 * busyness, true);
    }
    const Motif *kind = busyness > SHOWY ? light_sprigs : busyness > BUSY ? dark_sprigs : sprigs;
    strew_motifs(piece, "sprigs", kind, (busyness > BUSY ? 4.5 : 2.6) * sqrt(busyness), true);
}

/* A bed of lighter or darker blades that fills `rect`: a row of teeth, notched from below by the
 * grass in front. */
static void draw_bed(const Piece *piece, Rect rect, Stream stream, int steps)
{
    int tooth = piece_length(piece, 3 / sqrt(max_real(1, piece->unit)));
    int blade = min_int(piece->look->blade_height, rect.height - 1);
    for (int x = 0; x < rect.width; x++) {
        int number = x / tooth;
        double side = (2.0 * number + 1) * tooth / rect.width - 1;
        double point = (double)(side < 0 ? x % tooth : tooth - 1 - x % tooth) / tooth;
        double slack = rect.height - blade - 1;
        int top = round_int(slack * (0.6 * side * side + random_real(stream, number, 0, 0, 0.6)) +
                            blade * point);
        double across = (2.0 * x + 1) / rect.width - 1;
        int bottom = rect.height - round_int(0.45 * rect.height * across * across +
                                             0.55 * blade * point * (number % 2));
        for (int y = top; y < bottom; y++) {
            Ink *ink = piece_at(piece, rect.x + x, rect.y + y);
            *ink = ink_step(*ink) == BASE_STEP ? ink_shade(*ink, steps) : *ink;
        }
    }
}

/* Beds on the busier pieces: dark ones, or light ones on the showy. */
static void add_beds(const Piece *piece, double busyness)
{
    static const struct {
        const char *name;
        double count;
        int teeth;
        double height;
    } beds[] = {{"wide beds", 0.4, 4, 7}, {"beds", 0.8, 3, 7}, {"small beds", 1, 2, 4.4}};
    bool is_lit = busyness > SHOWY;
    for (int i = 0; i < COUNT_OF(beds) && busyness < 1.8; i++) {
        Rect extent = {0, 0, beds[i].teeth * piece_length(piece, 3),
                       piece_length(piece, beds[i].height)};
        Spots spots = piece_scatter(piece, beds[i].name, beds[i].count / piece->unit, extent);
        for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
            draw_bed(piece, (Rect){spot->x, spot->y, extent.width, extent.height}, spot->stream,
                     is_lit ? 1 : -1);
        }
    }
}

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
    bool blooms = piece->is_fill ? variant_busyness(piece->variant) > 2.2 * lack * lack * lack
                                 : random_chance(piece->stream, 3, 0, 0.5 * piece->look->flowers);
    Spots spots =
        piece_scatter(piece, "flowers", blooms * (1.3 + 1.5 * piece->look->flowers), extent);
    int petal_step = random_chance(piece->stream, 4, 0, 0.6) ? 3 : 2;
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        for (int across = -radius; across <= radius; across++) {
            int y = spot->y + radius + (across == 0);
            piece_put(piece, spot->x + across, y, tone(piece, SHADE - (across == 0)));
        }
        int nod = clamp_int(round_int(piece_wind(piece, spot->x)), -1, 1);
        draw_flower(piece, spot->x + nod, spot->y, petal_step, radius);
    }
}

/* The turf is a low mound: a bank of light where it faces the sun, and a deeper one of shade where
 * it turns away. The level top lies over both. */
static void shape_mound(const Piece *piece)
{
    int count = piece->size * piece->size;
    const Share *facing = piece_facing(piece);
    Ink *inks = piece->inks.pixels;
    Ink shade = tone(piece, SHADE);
    for (int i = 0; i < count; i++) {
        Ink bank = (Ink)(shade + (facing[i] > share_of(-0.05)) + (facing[i] > share_of(0.3)));
        inks[i] = inks[i] ? bank : INK_CLEAR;
    }
    const Share *swell = piece_noise(piece, "bank", 7 * piece->unit);
    const Depth *depth = piece->depth;
    Depth *top = ARENA_ARRAY(piece->scratch, Depth, count);
    Depth usual = depth_of(min_real(4 * piece->unit, 0.48 * look_deepest(piece->look)));
    for (int i = 0; i < count; i++) {
        int width = usual - scaled(usual / 4, facing[i]);
        top[i] = (Depth)(depth[i] - width - scaled(width, scaled(swell[i], share_of(1.15))));
    }
    piece_flood(piece, top, 0, tone(piece, BASE_STEP));
    add_fringe(piece, "inner fringe", top, 0, tone(piece, BASE_STEP));
}

void paint_grass(const Piece *piece)
{
    piece_flood(piece, piece->depth, 0, tone(piece, BASE_STEP));
    if (!piece->is_fill) {
        add_fringe(piece, "fringe", piece->depth, 0, tone(piece, BASE_STEP));
    }
    if (!piece->is_fill && !piece->is_bare && !look_is_pinched(piece->look)) {
        shape_mound(piece);
    }
    double busyness = piece_busyness(piece);

    if (!piece->look->layout->rotates && busyness > BUSY) {
        add_beds(piece, busyness);
    }
    add_flowers(piece);
    add_tufts(piece, busyness);
    shade_rim(piece, (Rim){-1, -1, -1, SHADE - 1, -1});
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
                           tone(piece, LIGHT), tone(piece, LIGHT - (x & 1))});
        x += round_int(width) - 1;
    }
    int x = random_int(stream, 0, 3, 2, max_int(2, piece->size - 3));
    if (heights[x] >= 2 && random_chance(stream, 0, 4, look->flowers)) {
        draw_flower(piece, x,
                    max_int(1 + piece_length(piece, 1), heights[x] - look->blade_height / 2),
                    random_int(stream, 0, 5, 2, 3), piece_length(piece, 1));
    }
}
