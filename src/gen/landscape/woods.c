/* Tree lines, masses of leaves, and the trunks of a forest seen from within. */
#include "gen/landscape/feature.h"
#include "paint/despeckle.h"
#include "paint/foliage.h"

static const double PINE_HALF = 0.26; /* of its height */
static const double PINE_TIERS = 11;  /* where they fit */
static const double TIER_PIXELS[] = {2, 7};
static const double PINE_BARE = 0.07;     /* of its height, at the foot */
static const double PINE_BOUGHS_MIN = 24; /* pixels of height from which it has separate boughs */
static const double PINE_LIT_MIN = 10;    /* and from which its left side catches the light */

/* A bough of a pine. Its lengths are in tiers, and its sweep is also held to its own length. */
static const double SWEEP = 1.7, SWEEP_STEEPEST = 1.1, SWEEP_ARC = 0.45;
static const double NEEDLES = 1.5, LIT_NEEDLES = 0.45, LIT_ARC = 0.8;
static const double TOP_REACH = 1.3, WHORL_STRAY = 0.2, WHORL_SIZES[] = {0.82, 1.15};

static const int PINHOLE = 3; /* pixels of sky between boughs that are filled */

/* The boughs of a tier, from the back: one to each side, and two that come forward. */
static const struct {
    double reach, down; /* in shares of the tier's half width, and of its height */
    int light;          /* ramp steps */
} whorl[] = {{1, 0.3, 0}, {-1, 0.3, 2}, {0.5, 0.7, 1}, {-0.5, 0.7, 2}};

static const double CROWN_ASPECT = 1.7, CROWN_TAPER = 0.35;
static const LeafStyle LEAF = {5.8, 0.5, .droop = 0.35}; /* the longest */
static const double LEAF_GROWTH = 0.85; /* for each root of a pixel of its crown's height */

static const double TRUNK_RADIUS = 0.036;                /* of its height */
static const double ROOT_FLARE = 1.5, ROOT_HEIGHT = 4.5; /* in radii */
static const double ROOTS = 2.6;                         /* that show */
static const Point BARK = {1.7, 13};                     /* a furrow, in pixels */
static const double BOUGH_FROM = 0.4, BOUGH_GAP = 0.13;  /* of a trunk's height */

static const double BOUGH_REACH[] = {0.11, 0.22};          /* likewise */
static const double TRUNK_TOP = 0.62;                      /* of its width at the foot */
static const double TRUNK_LEAN = 0.07, TRUNK_WAVE = 0.035; /* of its height */
static const double CROWN_SHADE = 0.75; /* of its light that the leaves keep off */
static const Point TUFT = {1.75, 1.05}; /* of leaves at a bough's end, in its reaches */
static const double TRUNK_GIRTHS[] = {0.65, 1.2}, TRUNK_WAVES = 3.5;
static const double BOUGH_RISES[] = {0.4, 0.9}, TWIG_REACH = 0.4; /* in a bough's reaches */
static const Point BOUGH_BEND = {0.65, 0.25}; /* as shares of its way: out first, then up */
static const double BOUGH_GIRTH = 0.42, BOUGH_TIP = 0.1, TWIG_GIRTH = 0.16; /* in radii */

/* In ramp steps. */
static const double TRUNK_TONE = 0.75, SIDE_LIGHT = 2.8, BARK_SHADE = 2.2, ROOT_SHADE = 2.4;

/* A bough sweeps down and out from the stem to a point, and its needles hang under it in teeth. */
static void draw_bough(const Easel *easel, Point root, double reach, double tier, int light)
{
    const int tooth = 3; /* pixels */
    int length = round_int(fabs(reach));
    for (int i = 0; i <= length; i++) {
        double out = (double)i / max_int(1, length);
        double top =
            root.y + min_real(tier * SWEEP, length * SWEEP_STEEPEST) * ease_arch(out * SWEEP_ARC);
        int rows = round_int(1 + tier * NEEDLES * (1 - out)) + ((length - i) % tooth == tooth - 1);
        int lit = round_int(tier * LIT_NEEDLES * ease_arch(out * LIT_ARC));
        for (int row = 0; row < rows; row++) {
            easel_put(easel, round_int(root.x) + (reach < 0 ? -i : i), round_int(top) + row,
                      easel_ink(easel, 1 + (row < lit ? light : 0)));
        }
    }
}

/* A solid cone whose rows step in and out, since boughs this small would be noise. */
static void draw_small_pine(const Easel *easel, const Spot *spot)
{
    const double stoutness = 1.25, notch = 0.55;
    int tier = 2 + (spot->height >= PINE_LIT_MIN);
    Brush dark = easel_brush(easel, 1);
    Brush lit = easel_brush(easel, 1 + (spot->height >= PINE_LIT_MIN));
    int x = round_int(spot->foot.x);
    for (int row = 0; row < spot->height + tier; row++) {
        double out = lerp(notch, 1, (double)(row % tier) / (tier - 1));
        int half = round_int(min_real(row, spot->height) * PINE_HALF * stoutness *
                             easel->keys->aspect * out);
        int y = round_int(spot->foot.y - spot->height) + row;
        brush_span(&dark, x - half, x + half + 1, y);
        if (row % tier && row < spot->height * (1 - 3 * PINE_BARE)) {
            brush_span(&lit, x - half, x - half / 3, y);
        }
    }
}

static void draw_pine(const Easel *easel, const Spot *spot)
{
    double tier = clamp_real(spot->height / PINE_TIERS, TIER_PIXELS[0], TIER_PIXELS[1]);
    double half = spot->height * PINE_HALF * easel->keys->aspect + 0.5;
    double top = spot->foot.y - spot->height;
    Brush stem = easel_brush(easel, 1);
    Point foot = {spot->foot.x + 0.5, spot->foot.y + tier};
    Point tip = {foot.x, top};
    taper_draw(&stem, (Taper){{foot, point_lerp(foot, tip, 0.5), tip}, half / 7, 0});
    for (int i = floor_int(spot->height * (1 - PINE_BARE) / tier) - 1; i >= 0; i--) {
        double reach = half * (i + TOP_REACH) * tier / spot->height;
        for (int k = 0; k < COUNT_OF(whorl); k++) {
            Stream own = stream_branch(spot->stream, COUNT_OF(whorl) * i + k);
            double down = i + whorl[k].down + random_real(own, 1, 2, -WHORL_STRAY, WHORL_STRAY);
            draw_bough(easel, (Point){spot->foot.x, top + tier * down},
                       reach * whorl[k].reach *
                           random_real(own, 0, 2, WHORL_SIZES[0], WHORL_SIZES[1]),
                       tier, whorl[k].light);
        }
    }
}

void paint_pines(const Easel *easel)
{
    Spots spots = easel_spots(easel);
    for (const Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        (spot->height < PINE_BOUGHS_MIN ? draw_small_pine : draw_pine)(easel, spot);
    }
    Canvas painted = easel_painted(easel);
    despeckle_clusters(&painted, 0, PINHOLE + 1, easel->work->scratch);
}

static void draw_crown(const Easel *easel, Foliage crown, Point middle, Point size)
{
    Arena *scratch = easel->work->scratch;
    Canvas own = canvas_like(scratch, easel->canvas, ceil_int(size.x), ceil_int(size.y));
    crown.box = canvas_rect(&own);
    crown.leaf = LEAF;
    crown.leaf.length = clamp_real(LEAF_GROWTH * sqrt(size.y), 2, LEAF.length);
    crown.clump = min_real(2 + size.y * 0.26, 9 + size.y * 0.08);
    crown.taper = CROWN_TAPER;
    foliage_draw_inside(&own, &crown);
    foliage_draw(&own, &crown, scratch);
    wrap_blit(easel->canvas, &own, round_int(middle.x - size.x / 2),
              round_int(middle.y - size.y / 2), WRAP_X);
}

void paint_foliage(const Easel *easel)
{
    const double sunk = 0.25; /* of its height, below its foot */
    Spots spots = easel_spots(easel);
    for (const Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        double height = max_real(3, spot->height * (1 + sunk));
        draw_crown(easel, (Foliage){spot->stream, .ramp = easel->ramp, .shade = easel->keys->shade},
                   (Point){spot->foot.x, spot->foot.y - spot->height + height / 2},
                   (Point){max_real(3, height * CROWN_ASPECT * easel->keys->aspect), height});
    }
}

/* The middle of a trunk, `up` of the way to its top. */
static Point trunk_at(const Spot *spot, double up)
{
    double sway = random_real(spot->stream, 0, 0, -TRUNK_LEAN, TRUNK_LEAN) * up +
                  TRUNK_WAVE * (noise_line(spot->stream, up * TRUNK_WAVES, 1, 0) - 0.5);
    return (Point){spot->foot.x + spot->height * sway, spot->foot.y - spot->height * up};
}

static void draw_limb(const Easel *easel, Taper limb, int lit)
{
    Brush brush = easel_brush(easel, lit);
    taper_draw(&brush, limb);
    brush = easel_brush(easel, 0);
    brush.y = brush.x = 1;
    taper_draw(&brush, limb);
}

static void draw_stem(const Easel *easel, const Spot *spot, double radius)
{
    int foot = round_int(spot->foot.y + radius);
    for (int y = max_int(0, round_int(spot->foot.y - spot->height)); y < foot; y++) {
        double up = (spot->foot.y - y) / spot->height;
        double flare = ease_in(progress(ROOT_HEIGHT * radius, 0, foot - y));
        double half = radius * (lerp(1, TRUNK_TOP, up) + ROOT_FLARE * flare * flare);
        double middle = trunk_at(spot, up).x;
        Rect row = span_between(middle - half, middle + half, y);
        for (int x = row.x; x < row.x + row.width; x++) {
            double across = (x + 0.5 - middle) / half;
            double bark = noise_plane(spot->stream, across * radius / BARK.x, y / BARK.y, 0, 0);
            double light = (SIDE_LIGHT * column_light(across) + BARK_SHADE * (bark - 0.5)) *
                           (1 - CROWN_SHADE * smoothstep(BOUGH_FROM, 2 * BOUGH_FROM, up));
            double toe = fabs(2 * fraction(across * ROOTS / 2 + 0.5) - 1); /* 1 between two roots */
            if (foot - y > radius * (toe * 1.1 + fabs(across) * 0.4)) {
                light -= ROOT_SHADE * toe * flare;
                easel_put(easel, x, y,
                          easel_ink(easel, clamp_int(floor_int(TRUNK_TONE + light), 0, 4)));
            }
        }
    }
}

/* Bare, or with `leafy` the leaves alone. */
static void draw_boughs(const Easel *easel, const Spot *spot, double radius, bool leafy)
{
    for (int i = 0; BOUGH_FROM + (i + 1) * BOUGH_GAP < 1; i++) {
        Stream own = stream_branch(spot->stream, i);
        double side = (i + spot->number) & 1 ? 1 : -1;
        double reach = spot->height * random_real(own, 0, 0, BOUGH_REACH[0], BOUGH_REACH[1]);
        Point from = trunk_at(spot, BOUGH_FROM + (i + random_unit(own, 1, 0)) * BOUGH_GAP);
        Point to = point_add(
            from,
            (Point){side * reach, -reach * random_real(own, 2, 0, BOUGH_RISES[0], BOUGH_RISES[1])});
        Bezier curve = {
            from, {lerp(from.x, to.x, BOUGH_BEND.x), lerp(from.y, to.y, BOUGH_BEND.y)}, to};
        if (leafy) {
            draw_crown(easel,
                       (Foliage){own, .ramp = easel->keys->leaves, .shade = easel->keys->shade},
                       (Point){to.x + side * reach * 0.1, to.y},
                       (Point){3 + reach * TUFT.x, 3 + reach * TUFT.y});
            continue;
        }
        Point fork = bezier_at(curve, 0.5);
        Point twig = {to.x + side * reach * TWIG_REACH, lerp(from.y, to.y, 0.7)};
        draw_limb(easel, (Taper){{fork, {twig.x, fork.y}, twig}, radius * TWIG_GIRTH, 0}, 2);
        draw_limb(easel, (Taper){curve, radius * BOUGH_GIRTH, radius * BOUGH_TIP}, 2);
    }
}

void paint_trunks(const Easel *easel)
{
    Spots spots = easel_spots(easel);
    for (const Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        double radius =
            max_real(1, spot->height * TRUNK_RADIUS * easel->keys->aspect *
                            random_real(spot->stream, 1, 0, TRUNK_GIRTHS[0], TRUNK_GIRTHS[1]));
        draw_boughs(easel, spot, radius, false);
        draw_stem(easel, spot, radius);
        if (easel->keys->leaves != RAMP_NONE) {
            draw_boughs(easel, spot, radius, true);
        }
    }
}
