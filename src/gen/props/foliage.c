#include "gen/props/foliage.h"

/* In pixels, for a crown with no size and for each pixel of its shorter side. Clumps and leaves
 * grow more slowly than the crown, so a larger one has more of them. */
static const double CLUMP_BASE = 4.6, CLUMP_GROWTH = 0.175, CLUMP_GROWTH_MAX = 0.48;
static const double LEAF_BASE = 2.7, LEAF_GROWTH = 1.0 / 64, LEAF_GROWTH_MAX = 0.14;

static const double CLUMP_MAX = 24;           /* pixels; a larger one would have bare bands */
static const double LEAF_MIN = 1.6;           /* pixels */
static const double SPRIGGED_RADIUS = 16;     /* of the least clump with sprigs, in pixels */
static const Point HEART_REACH = {0.34, 0.3}; /* as shares of the crown */
static const double HEART_DEPTH = 0.56;
static const double FOOT_TAPER = 0.12;

/* In clump radii. */
static const double CLUMP_SPACING = 1.3;
static const double ROW_SPACING = 1;
static const double SPRIGGED_SPACING = 1.2; /* of rows, which sprigs fill between */
static const double CLUMP_FLATNESS = 0.84;
static const double CLUMP_SMALLEST = 0.86, CLUMP_LARGEST = 1.15;
static const double CLUMP_BULGE = 0.08; /* more in the middle of a row, and less at its ends */
static const double CLUMP_JITTER = 0.22;
static const double ROW_ARCH = 0.25;
static const double ROW_STAGGER = 0.2;
static const double LONE_TOP_REACH = 0.6; /* of the widest top row that is one broad clump */
static const double LONE_SPREAD = 0.6;    /* as a share of that reach */
static const double SPRIG_REACH = 0.72;
static const double SPRIG_SMALLEST = 0.5, SPRIG_LARGEST = 0.7;
static const Point TOWARD_LIGHT = {-0.5, -0.92}; /* where a clump's bands close in */

/* A clump's light in the middle of the crown, and its change from there to the edge. */
static const double MIDDLE_LIGHT = 0.25;
static const Point CROWN_LIGHT = {-0.42, -0.55};
static const Point SPRIG_LIGHT = {-0.25, -0.45}; /* the same within its clump */

/* In half lengths of a leaf. */
static const double LEAF_WIDTH = 0.5;
static const double LEAF_SPACING = 1.55;
static const double LEAF_OVERHANG = 0.8; /* past the solid core of its band */
static const Point SHADOW_REACH = {0.3, 0.7};
static const double PROUD_LIFT = 0.3;
static const double PROUD_CORE = 1.6; /* of the least band in which single leaves stand out */

static const double PROUD_CHANCE = 0.5;
static const double FULL_LIGHT = 0.45;

/* Each band lies on the last, smaller and nearer the light. */
static const struct {
    double size, gain; /* as shares of the clump: at a light of 0, and more for a light of 1 */
} bands[] = {{1, 0}, {0.94, 0.2}, {0.76, 0.22}, {0.44, 0.4}, {0.02, 0.48}};

static void fit_clumps(Crown *crown, Rect box)
{
    Point low = {DBL_MAX, DBL_MAX};
    Point high = {-DBL_MAX, -DBL_MAX};
    for (const Clump *clump = crown->clumps; clump < crown->clumps + crown->count; clump++) {
        low = (Point){min_real(low.x, clump->at.x - clump->radius.x),
                      min_real(low.y, clump->at.y - clump->radius.y)};
        high = (Point){max_real(high.x, clump->at.x + clump->radius.x),
                       max_real(high.y, clump->at.y + clump->radius.y)};
    }
    Point scale = {(box.width - 1) / (high.x - low.x), (box.height - 1) / (high.y - low.y)};
    for (Clump *clump = crown->clumps; clump < crown->clumps + crown->count; clump++) {
        clump->at = (Point){box.x + (clump->at.x - low.x) * scale.x,
                            box.y + (clump->at.y - low.y) * scale.y};
        clump->radius = (Point){clump->radius.x * scale.x, clump->radius.y * scale.y};
    }
}

/* `above` is the number in the row above, or 0 at the top. */
static int count_in_row(Stream stream, double reach, int above)
{
    double gaps = 2 * reach / CLUMP_SPACING + prop_trait(stream, "gaps", -0.2, 0.3);
    /* Two clumps on top would leave a cleft in the outline. */
    if (!above) {
        return reach < LONE_TOP_REACH ? 1 : max_int(1 + ceil_int(gaps), 3);
    }
    /* Two rows alike would line up, with furrows between the columns. */
    int count = max_int(1 + round_int(gaps), 1);
    return count != above || count == 1 ? count : count < 4 ? count + 1 : count - 1;
}

/* In clump radii. `row` runs from -1 at the top to 1. The ends come first, so that the middle
 * bulges forward. */
static void add_row(Crown *crown, Stream stream, Point reach, double row, int count)
{
    for (int i = 0; i < count; i++) {
        int place = i % 2 ? count - 1 - i / 2 : i / 2;
        double across = count > 1 ? 2.0 * place / (count - 1) - 1 : 0;
        double size = random_real(stream, i, 0, CLUMP_SMALLEST, CLUMP_LARGEST) *
                      (1 + lerp(CLUMP_BULGE, -CLUMP_BULGE, fabs(across)));
        Point stray = {random_real(stream, i, 1, -CLUMP_JITTER, CLUMP_JITTER),
                       random_real(stream, i, 2, -CLUMP_JITTER, CLUMP_JITTER)};
        /* Neighbours in a long row lie high and low by turns, so that it does not read as one. */
        stray.y += count <= 3 || row == 1 ? 0 : place % 2 ? ROW_STAGGER : -ROW_STAGGER;
        double arch = (0.5 - row) * ROW_ARCH * across * across;
        /* A clump that is alone fills its row. */
        double spread = count == 1 ? reach.x * LONE_SPREAD : 0;
        crown->clumps[crown->count++] = (Clump){
            .at = {across * reach.x + stray.x, row * reach.y + stray.y + arch + spread / 2},
            .radius = {size + spread, (size + spread / 2) * CLUMP_FLATNESS},
            .light = min_real(MIDDLE_LIGHT + CROWN_LIGHT.x * across + CROWN_LIGHT.y * row, 1)};
    }
}

/* Leaves lie on the pixel grid and along eight ways, so that they are all drawn alike. */
static void cut_leaves(Crown *crown)
{
    int reach = floor_int(crown->leaf);
    for (int i = 0; i < LEAF_WAYS; i++) {
        Point way = heading_of((double)i / LEAF_WAYS);
        Leaf *leaf = &crown->leaves[i];
        for (int y = -reach; y <= reach; y++) {
            for (int x = -reach; x <= reach; x++) {
                double along = (x * way.x + y * way.y) / crown->leaf;
                if (fabs(x * way.y - y * way.x) < crown->leaf * LEAF_WIDTH * (1 - along * along)) {
                    leaf->pixels[leaf->count++] = (LeafPixel){(int8_t)x, (int8_t)y};
                }
            }
        }
    }
}

/* Lesser clumps follow each great one, on its lower rim, and break its roundness. */
static void add_sprigs(Crown *crown, Stream stream)
{
    for (int i = crown->count - 1; i >= 0; i--) {
        Clump great = crown->clumps[i];
        Clump *next = &crown->clumps[i * (1 + SPRIGS)];
        *next++ = great;
        for (int sprig = 0; sprig < SPRIGS; sprig++) {
            double turn = (sprig + random_real(stream, i, 2 * sprig, -0.1, 1.1)) / SPRIGS / 2;
            double size = random_real(stream, i, 2 * sprig + 1, SPRIG_SMALLEST, SPRIG_LARGEST);
            Point out = heading_of(turn);
            *next++ = (Clump){{great.at.x + out.x * great.radius.x * SPRIG_REACH,
                               great.at.y + out.y * great.radius.y * SPRIG_REACH},
                              {great.radius.x * size, great.radius.y * size * CLUMP_FLATNESS},
                              great.light + out.x * SPRIG_LIGHT.x + out.y * SPRIG_LIGHT.y};
        }
    }
    crown->count *= 1 + SPRIGS;
}

Crown *crown_grow(Arena *arena, Stream stream, Rect box, double taper)
{
    double side = min_int(box.width, box.height);
    double radius =
        min_real(min_real(side * CLUMP_GROWTH_MAX, CLUMP_BASE + side * CLUMP_GROWTH), CLUMP_MAX);
    Crown *crown = ARENA_NEW(arena, Crown);
    crown->leaf = clamp_real(min_real(side * LEAF_GROWTH_MAX, LEAF_BASE + side * LEAF_GROWTH),
                             LEAF_MIN, LEAF_REACH_MAX + 0.5);
    crown->stream = stream_named(stream.key, "foliage");
    Point reach = {box.width / radius / 2 - 1, box.height / radius / 2 - CLUMP_FLATNESS};
    bool sprigged = radius >= SPRIGGED_RADIUS;
    double gaps = 2 * reach.y / (sprigged ? SPRIGGED_SPACING : ROW_SPACING);
    int rows = max_int(1 + round_int(gaps), 2);
    int row_max = 3 + ceil_int(2 * reach.x / CLUMP_SPACING); /* that count_in_row() can give */
    crown->clumps = ARENA_ARRAY(arena, Clump, rows * row_max * (1 + SPRIGS));
    for (int i = 0, count = 0; i < rows; i++) {
        Stream own = stream_branch(stream, i);
        double row = 2.0 * i / (rows - 1) - 1;
        /* A hedge draws in at its ends by no more than a round crown does. */
        double inset = min_real(reach.x, side / radius) * row * row *
                       (row < 0    ? taper
                        : rows > 2 ? FOOT_TAPER
                                   : 0);
        count = count_in_row(own, reach.x - inset, count);
        add_row(crown, own, (Point){reach.x - inset, reach.y}, row, count);
    }
    if (sprigged) {
        add_sprigs(crown, stream_named(stream.key, "sprigs"));
    }
    fit_clumps(crown, box);
    cut_leaves(crown);
    crown->heart = (Clump){.at = {box.x + box.width / 2.0, box.y + box.height * HEART_DEPTH},
                           .radius = {box.width * HEART_REACH.x, box.height * HEART_REACH.y}};
    return crown;
}

static void paint_leaf(const Canvas *canvas, const Leaf *leaf, int x, int y, Ink ink)
{
    Canvas target = *canvas; /* a local, which no pixel written can alias */
    for (int i = 0, count = leaf->count; i < count; i++) {
        canvas_put(&target, x + leaf->pixels[i].x, y + leaf->pixels[i].y, ink);
    }
}

static void paint_band(const Crown *crown, const Canvas *canvas, Clump band, Stream stream,
                       int step)
{
    Ink ink = ink_of(RAMP_GRASS, step);
    Point core = {max_real(0.5, band.radius.x - crown->leaf * LEAF_OVERHANG),
                  max_real(0.5, band.radius.y - crown->leaf * LEAF_OVERHANG)};
    int leaves = max_int(3, round_int(TAU * (core.x + core.y) / 2 / (crown->leaf * LEAF_SPACING)));
    double start = random_unit(stream, 0, 1);
    for (int i = 0; i < leaves; i++) {
        double turn = start + (i + random_real(stream, i, 0, 0, 0.3)) / leaves;
        Point out = heading_of(turn);
        /* Some of the lower leaves stand out from the rest, over a dark line. */
        bool proud = step > 2 && out.y > 0 && core.x > crown->leaf * PROUD_CORE &&
                     random_chance(stream, i, 2, PROUD_CHANCE);
        double lift = proud ? crown->leaf * PROUD_LIFT : 0;
        int x = round_int(band.at.x + out.x * (core.x + lift));
        int y = round_int(band.at.y + out.y * (core.y + lift));
        const Leaf *leaf = &crown->leaves[wrap_int(
            round_int((turn + out.x * crown->droop) * LEAF_WAYS), LEAF_WAYS)];
        if (proud) {
            paint_leaf(canvas, leaf, x, y + 1, ink_shade(ink, -2));
        }
        paint_leaf(canvas, leaf, x, y, ink);
    }
    fill_blob(canvas, band.at, core, ink);
}

/* Leaves darken around the clump, which sets it off, and so does wood.
 * The middle is skipped, since the clump will cover it. */
static void cast_shadow(const Canvas *canvas, Clump clump, double leaf)
{
    Point at = {clump.at.x + leaf * SHADOW_REACH.x, clump.at.y};
    Point radius = {clump.radius.x + leaf * SHADOW_REACH.x, clump.radius.y + leaf * SHADOW_REACH.y};
    Point covered = {max_real(0.5, clump.radius.x - leaf), max_real(0.5, clump.radius.y - leaf)};
    for (int y = ceil_int(at.y - radius.y); y <= at.y + radius.y; y++) {
        Rect row = blob_row(at, radius, y);
        Rect hidden = blob_row(clump.at, covered, y);
        for (int x = row.x; x < row.x + row.width; x++) {
            x += x == hidden.x && hidden.width > 1 ? hidden.width : 0;
            Ink ink = prop_ink(canvas, x, y);
            if (ink && (ink_ramp(ink) == RAMP_WOOD || ink_step(ink) < 4)) {
                prop_shade(canvas, x, y, ink_ramp(ink) == RAMP_WOOD ? -2 : -1);
            }
        }
    }
}

static void paint_clump(const Crown *crown, int position, const Canvas *canvas)
{
    Clump clump = crown->clumps[position];
    Stream stream = stream_branch(crown->stream, position);
    cast_shadow(canvas, clump, crown->leaf);
    for (int i = 0; i < COUNT_OF(bands); i++) {
        double size = min_real(1, bands[i].size + bands[i].gain * clump.light);
        /* A clump in full light has no darkest band, which would cut it from its neighbours. */
        if (size * clump.radius.x < crown->leaf * LEAF_OVERHANG ||
            (i == 0 && clump.light > FULL_LIGHT)) {
            continue;
        }
        Clump band = {{clump.at.x + (1 - size) * clump.radius.x * TOWARD_LIGHT.x,
                       clump.at.y + (1 - size) * clump.radius.y * TOWARD_LIGHT.y},
                      {clump.radius.x * size, clump.radius.y * size},
                      0};
        paint_band(crown, canvas, band, stream_branch(stream, i), i + 1);
    }
}

void crown_paint(const Crown *crown, const Canvas *canvas)
{
    paint_band(crown, canvas, crown->heart, crown->stream, 1);
    for (int i = 0; i < crown->count; i++) {
        paint_clump(crown, i, canvas);
    }
}
