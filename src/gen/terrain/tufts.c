/* The grain of grass. Quiet tiles are lawn with a few sprigs; busy ones are deep, shaded grass, and
 * showy ones sunlit grass, so that drifts of them give a field its large shapes. */
#include "gen/terrain/blade.h"
#include "gen/terrain/materials.h"
#include "gen/terrain/motif.h"
#include "gen/terrain/swatch.h"

typedef enum {
    LAWN,
    DEEP,
    SUNLIT
} Growth;

enum {
    MOTIF_BLADE_HEIGHT = 3, /* the tallest blades that the motifs suit */
    MOTIF_TILE = 15         /* on smaller tiles, tufts would run into each other */
};

/* Of the usual count. More would light up a whole square. */
static const double SUNLIT_SHARE = 0.65;

static const Motif *const tufts[] = {
    [LAWN] = (const Motif[]){"..d../d.d.d/.ddd.", "d..d/.d.d/.dd.", "d..d/d.d./.dd.", "d../d.d/..d",
                             "d.d/d.d", NULL},
    [DEEP] = (const Motif[]){"...d.../d..dd.d/dd.dddd/.ddddd.", "..d..d/d.dd.d/dddddd/.dddd.",
                             "d..d../dd.d.d/dddddd/.dddd.",
                             "..d..../..dd..d/d.dd.dd/dddddd./.dDDdd.", "d..d/dd.d/.ddd", NULL},
    [SUNLIT] = (const Motif[]){"...l.../l..ll.l/ll.llll/.lllll./..ddd..",
                               "..l..l/l.ll.l/llllll/.llll.", "..L.../l.l..l/lll.ll/.llll./.dddd.",
                               "..l../l.l.l/.lll./.ddd.", "l..l/ll.l/.lll", NULL},
};

/* For the first variant, where anything larger would be seen to come back in every tile. */
static const Motif stubble[] = {"d.d/.d.", "d../d.d/..d", "..d/d.d/d..", "d.d/d.d", "d/d", NULL};

/* Seen from straight above, for tiles that are turned. */
static const Motif *const rosettes[] = {
    [LAWN] = (const Motif[]){"d../.d./.dd", "..d/d.d/d..", "dd./.../.dd", "d../.dd", "d./dd", NULL},
    [DEEP] = (const Motif[]){".d..d/.ddd./dddd./..d.d", "d.d./.ddd/ddd./.d.d", "d.d/dd./.dd",
                             "dd/d.", NULL},
    [SUNLIT] = (const Motif[]){".l..l/.lll./llll./..l.l", "l.l./.lll/lll./.l.l", "l.l/ll./.ll",
                               "ll/l.", NULL},
};

/* For the shortest blades. */
static const Motif *const sprigs[] = {
    [LAWN] = (const Motif[]){"d/d", NULL},
    [DEEP] = (const Motif[]){"d.d/ddd", "d./dd", ".d/dd", NULL},
    [SUNLIT] = (const Motif[]){"l.l/.l.", "l/l", NULL},
};

/* Blades that spread from one root. */
typedef struct {
    int x, y, blades;
    double height, width; /* of a blade, in pixels */
    Ink ink, tip;
} Fan;

static void draw_fan(const Piece *swatch, Fan fan, Stream stream)
{
    for (int i = 0; i < fan.blades; i++) {
        double side = 2.0 * i / (fan.blades - 1) - 1 + random_real(stream, i, 4, -0.15, 0.15);
        double length = fan.height * random_real(stream, i, 3, 0.8, 1.15) * (1 - 0.35 * fabs(side));
        int x = fan.x + round_int(0.4 * side * (fan.blades - 1) * fan.width);
        int y = fan.y - round_int(0.12 * side * side * fan.blades * fan.width - 0.3);
        draw_blade(swatch, (Blade){x,
                                   y,
                                   {0.75 * side, -1},
                                   max_int(2, round_int(length)),
                                   fan.width,
                                   piece_wind(swatch, fan.x),
                                   fan.ink,
                                   fan.tip});
    }
}

/* The same from straight above. */
static void draw_star(const Piece *swatch, Fan fan, Stream stream)
{
    int blades = fan.blades + 2;
    for (int i = 0; i < blades; i++) {
        double turns = random_unit(stream, 0, 5) + (i + random_real(stream, i, 4, 0, 0.4)) / blades;
        int length = 1 + round_int(fan.height * random_real(stream, i, 3, 0.35, 0.55));
        draw_blade(swatch,
                   (Blade){fan.x, fan.y - round_int(fan.height / 2), heading_of(turns), length,
                           0.7 * fan.width, piece_wind(swatch, fan.x), fan.ink, fan.tip});
    }
}

/* Moves a fan from around `spot` to where it is clear of the borders, and takes that place. */
static bool plant_fan(const Piece *swatch, const Spot *spot, Fan *fan)
{
    int reach = round_int(0.34 * fan->blades * fan->width + 0.25 * fan->height);
    int height = round_int(fan->height) + 1;
    Rect room = spot_rect(swatch, spot, 2 * reach + 1, height);
    fan->x = room.x + reach;
    fan->y = room.y + height - 1;
    return piece_claim(swatch, room);
}

/* `vigour` is about 1 for a sprig and 2 for a tussock. Sunlit blades stand over their shadow. */
static void draw_tuft(const Piece *swatch, const Spot *spot, Growth growth, double vigour)
{
    vigour *= random_real(spot->stream, 0, 0, 0.65, 1.1);
    Ink shade = piece_ink(swatch, BASE_STEP - 1);
    Fan fan = {.blades = round_int(0.6 + 2.3 * vigour),
               .height = (0.35 + 0.75 * vigour) * swatch->look->blade_height,
               .width = (0.9 + 0.65 * vigour) * swatch->unit,
               .ink = shade,
               .tip = shade};
    if (!plant_fan(swatch, spot, &fan)) {
        return;
    }
    if (swatch->look->layout->rotates) {
        fan.ink = fan.tip = piece_ink(swatch, BASE_STEP + (growth == SUNLIT ? 1 : -1));
        draw_star(swatch, fan, spot->stream);
        return;
    }
    if (growth == SUNLIT) {
        Fan shadow = fan;
        shadow.height *= 0.6;
        draw_fan(swatch, shadow, spot->stream);
        fan.y -= piece_length(swatch, 0.8);
        fan.ink = piece_ink(swatch, BASE_STEP + 1);
        fan.tip = ink_shade(fan.ink, vigour > 1.5);
    }
    draw_fan(swatch, fan, spot->stream);
}

static void add_tufts(const Piece *swatch, const char *name, double count, Growth growth,
                      double vigour)
{
    Spots spots = swatch_knots(swatch, name, count);
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        draw_tuft(swatch, spot, growth, vigour);
    }
}

void weave_grass(const Piece *swatch)
{
    const Look *look = swatch->look;
    double busyness = variant_busyness(swatch->kind);
    Growth growth = busyness > SHOWY ? SUNLIT : busyness > BUSY ? DEEP : LAWN;
    double count = swatch_count(swatch) * (growth == SUNLIT ? SUNLIT_SHARE : 1);
    bool is_mown = busyness > FLOWERY; /* for flowers to stand out on */
    if (look->blade_height > MOTIF_BLADE_HEIGHT) {
        add_tufts(swatch, "tussocks", growth == LAWN || is_mown ? 0 : 0.3 * count, growth, 2);
        add_tufts(swatch, "tufts", growth == LAWN ? 0 : 0.6 * count, growth, 1.4);
        add_tufts(swatch, "sprigs", count, growth, 1);
        return;
    }
    bool is_short = look->blade_height < MOTIF_BLADE_HEIGHT || swatch->size < MOTIF_TILE || is_mown;
    const Motif *motifs = look->layout->rotates ? rosettes[growth]
                          : is_short            ? sprigs[growth]
                          : swatch->kind == 0   ? stubble
                                                : tufts[growth];
    Spots spots = swatch_knots(swatch, "tufts", count);
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        /* A whole lawn in motion would shimmer. */
        bool sways = growth != LAWN || random_chance(spot->stream, 1, 0, 0.4);
        stamp_motif(swatch, spot, motifs, piece_ink(swatch, BASE_STEP),
                    sways ? piece_nod(swatch, spot->x) : 0);
    }
}
