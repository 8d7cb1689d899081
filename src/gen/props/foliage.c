#include "gen/props/foliage.h"

static const double SMALL_SIDE = 18; /* of a crown, in pixels */

/* In clump radii. */
static const double CLUMP_SPACING = 1.3;
static const double ROW_SPACING = 1.15;
static const double CLUMP_FLATNESS = 0.84;
static const double CLUMP_JITTER = 0.24;
static const double ROW_ARCH = 0.25;
static const Point TOWARD_LIGHT = {-0.5, -0.92}; /* where a clump's bands close in */

/* In half lengths of a leaf. */
static const double LEAF_WIDTH = 0.5;
static const double LEAF_SPACING = 1.55;
static const double LEAF_OVERHANG = 0.8; /* past the solid core of its band */
static const double PROUD_LIFT = 0.3;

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

/* `row` runs from -1 at the top to 1. The ends come first, so that the middle bulges forward.
 * `above` is what the last row returned: its number of clumps. */
static int add_row(Crown *crown, Stream stream, Point reach, double radius, double row, int above)
{
    double gaps = 2 * reach.x / (radius * CLUMP_SPACING) + random_real(stream, 0, 4, -0.2, 0.3);
    /* The top row is closer, since a gap there would be a cleft in the outline. */
    int count =
        clamp_int(1 + (row == -1 && reach.x > 0 ? ceil_int(gaps) : round_int(gaps)), 1, ROW_MAX);
    /* Two rows alike would line up, with furrows between the columns. */
    if (count == above && count > 1) {
        count += count < 4 ? 1 : -1;
    }
    for (int i = 0; i < count; i++) {
        int place = i % 2 ? count - 1 - i / 2 : i / 2;
        double across = count > 1 ? 2.0 * place / (count - 1) - 1 : 0;
        double size =
            radius * random_real(stream, i, 0, 0.82, 1.15) * lerp(1.08, 0.92, fabs(across));
        Point stray = {random_real(stream, i, 1, -CLUMP_JITTER, CLUMP_JITTER),
                       random_real(stream, i, 2, -CLUMP_JITTER, CLUMP_JITTER)};
        double arch = (0.5 - row) * ROW_ARCH * across * across;
        crown->clumps[crown->count++] = (Clump){
            .at = {across * reach.x + radius * stray.x, row * reach.y + radius * (stray.y + arch)},
            .radius = {size, size * CLUMP_FLATNESS},
            .light = min_real(0.25 - 0.42 * across - 0.55 * row, 1)};
    }
    return count;
}

/* Leaves lie on the pixel grid and along eight ways, so that they are all drawn alike. */
static void cut_leaves(Crown *crown)
{
    int reach = floor_int(crown->leaf);
    for (int i = 0; i < LEAF_WAYS; i++) {
        Point way = {cos_turns((double)i / LEAF_WAYS), sin_turns((double)i / LEAF_WAYS)};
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

Crown *crown_grow(Arena *arena, Stream stream, Rect box, double taper)
{
    double side = min_int(box.width, box.height);
    /* Clumps and leaves grow more slowly than the crown, so a larger one has more of them. */
    double radius = min_real(side * 0.48, 4.2 + side * 0.175);
    Crown *crown = ARENA_NEW(arena, Crown);
    crown->leaf = clamp_real(min_real(side / 6.5, 2.7 + side / 64), 1.6, LEAF_REACH_MAX + 0.5);
    crown->stream = stream_named(stream.key, "foliage");
    Point reach = {box.width / 2.0 - radius, box.height / 2.0 - radius * CLUMP_FLATNESS};
    int rows = clamp_int(1 + round_int(2 * reach.y / (radius * ROW_SPACING)), 2, ROWS_MAX);
    for (int i = 0, above = 0; i < rows; i++) {
        double row = 2.0 * i / (rows - 1) - 1;
        double girth = row < 0 ? 1 - taper * row * row : 1 - (rows > 2 ? 0.12 : 0) * row * row;
        /* A small, round crown has room for only one clump on top. */
        girth *= i > 0 || side > SMALL_SIDE || box.width > 2 * side;
        above = add_row(crown, stream_branch(stream, i), (Point){reach.x * girth, reach.y}, radius,
                        row, above);
    }
    fit_clumps(crown, box);
    cut_leaves(crown);
    crown->heart = (Clump){.at = {box.x + box.width / 2.0, box.y + box.height * 0.58},
                           .radius = {box.width * 0.38, box.height * 0.34}};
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
        Point out = {cos_turns(turn), sin_turns(turn)};
        /* Some of the lower leaves stand out from the rest, over a dark line. */
        bool proud = step > 2 && out.y > 0 && random_chance(stream, i, 2, PROUD_CHANCE);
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
    fill_oval(canvas, band.at, core, ink);
}

/* Leaves darken around the clump, which sets it off, and so does wood.
 * The middle is skipped, since the clump will cover it. */
static void cast_shadow(const Canvas *canvas, Clump clump, double leaf)
{
    Point at = {clump.at.x + leaf * 0.3, clump.at.y};
    Point radius = {clump.radius.x + leaf * 0.3, clump.radius.y + leaf * 0.7};
    Point covered = {max_real(0.5, clump.radius.x - leaf), max_real(0.5, clump.radius.y - leaf)};
    for (int y = ceil_int(at.y - radius.y); y <= at.y + radius.y; y++) {
        Rect row = oval_row(at, radius, y);
        Rect hidden = oval_row(clump.at, covered, y);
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
