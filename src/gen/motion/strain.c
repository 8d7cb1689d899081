/* Where a sprite can be stretched, squeezed or sheared without spoiling it. */
#include "gen/motion/warp.h"

/* What a run of one colour adds to the cost of changing the lines that cross it. */
enum {
    COST_EDGE = 1,     /* it differs from the run before or after */
    COST_DETAIL = 5,   /* from both: a belt, a limb */
    COST_OUTLINE = 2,  /* and one of them is clear */
    COST_FEATURE = 60, /* or it is short, and stands out inside the sprite: an eye, a nose */
    FEATURE_LENGTH = 6,
};

/* Times more that a rare colour counts, like an eye's white. */
static const double RARITY = 8;
/* Of a sprite's pixels, up to which a colour is wholly rare. */
static const double RARE_SHARE = 0.02;
/* Of the sprite's height, up to which a patch can be a feature. */
static const double FEATURE_SHARE = 0.15;
/* The least, around its edge. */
static const double FEATURE_CONTRAST = 0.7;
/* What a tip adds to the cost of its line, in usual lines. */
static const double TIP_WEIGHT = 0.6;

/* From 0 to 1. Shapes are read by light and dark, so a change of hue alone counts for little. */
static double contrast(Color a, Color b)
{
    if (color_equal(a, b)) {
        return 0;
    }
    return !a.a || !b.a ? 0.5
                        : min_real(1, 0.2 + fabs((double)color_luma(a) - color_luma(b)) / 128);
}

/* How much more than others each colour's pixels count, by its number in `table` plus 1. */
static void weigh_colors(const Canvas *picture, ColorTable *table, double *weights)
{
    int counts[INK_COUNT + 1] = {0};
    int set = 0;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0, end = 0; x < picture->width; x = end) {
            Color color = canvas_daylight(picture, x, y);
            while (end < picture->width && color_equal(canvas_daylight(picture, end, y), color)) {
                end++;
            }
            counts[1 + color_table_number(table, color)] += end - x;
            set += color.a ? end - x : 0;
        }
    }
    for (int i = 0; i <= INK_COUNT; i++) {
        weights[i] = 1 + RARITY * min_real(1, RARE_SHARE * set / max_int(1, counts[i]));
    }
}

/* For each of its pixels: a line more or less matters less to a longer run. */
static double run_cost(Color before, Color own, Color after, int length, double rarity)
{
    double back = contrast(own, before);
    double forth = contrast(own, after);
    double both = min_real(back, forth);
    bool inside = before.a && own.a && after.a;
    double cost = COST_EDGE * (back + forth) + (COST_DETAIL + (inside ? 0 : COST_OUTLINE)) * both;
    double feature = inside && length <= FEATURE_LENGTH ? COST_FEATURE * both * both : 0;
    return (cost * rarity / length + feature * sqrt(rarity)) / length;
}

static Color color_along(const Canvas *picture, bool down, int line, int at)
{
    return down ? canvas_daylight(picture, line, at) : canvas_daylight(picture, at, line);
}

/* Follows each row to cost the columns, or each column `down` to cost the rows. */
static void add_costs(const Canvas *picture, bool down, double *costs)
{
    ColorTable table = {0};
    double weights[INK_COUNT + 1];
    weigh_colors(picture, &table, weights);
    int length = down ? picture->height : picture->width;
    for (int line = 0; line < (down ? picture->width : picture->height); line++) {
        Color before = {0};
        for (int start = 0, end = 0; start < length; start = end) {
            Color own = color_along(picture, down, line, start);
            while (end < length && color_equal(color_along(picture, down, line, end), own)) {
                end++;
            }
            Color after = end < length ? color_along(picture, down, line, end) : (Color){0};
            double cost = run_cost(before, own, after, end - start,
                                   weights[1 + color_table_number(&table, own)]);
            for (int at = start; at < end; at++) {
                costs[at] += cost;
            }
            before = own;
        }
    }
}

/* A patch of one colour, as far as it has been followed. */
typedef struct {
    Rect bounds;
    double contrast; /* summed over its edges */
    int edges;
    bool outer; /* it meets a clear pixel */
} ColorPatch;

/* Joins pixels at their corners too, so that a slanting line is one long patch. `queue` has room
 * for the whole picture. */
static ColorPatch follow_patch(const Canvas *picture, int start, bool *seen, int *queue)
{
    int width = picture->width;
    Color own = canvas_daylight(picture, start % width, start / width);
    ColorPatch patch = {0};
    seen[start] = true;
    queue[0] = start;
    for (int next = 0, count = 1; next < count; next++) {
        int x = queue[next] % width;
        int y = queue[next] / width;
        patch.bounds = rect_union(patch.bounds, (Rect){x, y, 1, 1});
        for (int near_y = y - 1; near_y <= y + 1; near_y++) {
            for (int near_x = x - 1; near_x <= x + 1; near_x++) {
                if (!canvas_is_set(picture, near_x, near_y)) {
                    patch.outer = true;
                    continue;
                }
                Color other = canvas_daylight(picture, near_x, near_y);
                int near = near_y * width + near_x;
                if (!color_equal(other, own)) {
                    patch.contrast += contrast(own, other);
                    patch.edges++;
                } else if (!seen[near]) {
                    seen[near] = true;
                    queue[count++] = near;
                }
            }
        }
    }
    return patch;
}

/* `weight` is in usual lines. */
static void guard_feature(const Strain *strain, Rect bounds, double weight)
{
    for (int x = bounds.x; x < bounds.x + bounds.width; x++) {
        strain->columns.costs[x] += weight * strain->columns.usual;
    }
    for (int y = bounds.y; y < bounds.y + bounds.height; y++) {
        strain->rows.costs[y] += weight * strain->rows.usual;
        strain->tied[y] |= y + 1 < bounds.y + bounds.height;
    }
}

/* A feature is a small patch that stands out inside the sprite: an eye, a nose, a buckle. The
 * picture is a `share` of those that are judged. */
static void guard_features(const Strain *strain, const Canvas *picture, double share, bool *seen,
                           int *queue)
{
    int area = picture->width * picture->height;
    double largest = max_real(FEATURE_LENGTH, FEATURE_SHARE * picture->height);
    memset(seen, 0, (size_t)area * sizeof *seen);
    for (int at = 0; at < area; at++) {
        if (seen[at] || !canvas_is_set(picture, at % picture->width, at / picture->width)) {
            continue;
        }
        ColorPatch patch = follow_patch(picture, at, seen, queue);
        if (!patch.outer && max_int(patch.bounds.width, patch.bounds.height) <= largest &&
            patch.contrast >= FEATURE_CONTRAST * patch.edges) {
            guard_feature(strain, patch.bounds, share * sqrt(patch.edges));
        }
    }
}

/* A tip is two pixels of outline that cap a tail or an ear. Doubled, it would be a blot. */
static void guard_tips(const LineCosts *lines, const Canvas *picture, double share, bool down)
{
    int length = down ? picture->height : picture->width;
    for (int line = 0; line < lines->count; line++) {
        for (int at = 0, run = 0; at <= length; at++) {
            bool set = at < length && color_along(picture, down, line, at).a;
            lines->costs[line] += !set && run == 2 ? TIP_WEIGHT * share * lines->usual : 0;
            run = set ? run + 1 : 0;
        }
    }
}

static LineCosts cost_lines(Arena *arena, const Canvas *pictures, int count, bool down)
{
    int lines = down ? pictures->height : pictures->width;
    LineCosts all = {lines, ARENA_ARRAY(arena, double, lines), .usual = 1};
    for (int i = 0; i < count; i++) {
        add_costs(&pictures[i], down, all.costs);
    }
    for (int line = 0; line < lines; line++) {
        all.usual += all.costs[line] / lines;
    }
    return all;
}

Strain strain_measure(Arena *arena, const Canvas *pictures, int count)
{
    Strain strain = {cost_lines(arena, pictures, count, false),
                     cost_lines(arena, pictures, count, true),
                     ARENA_ARRAY(arena, bool, pictures->height)};
    size_t area = (size_t)pictures->width * pictures->height;
    bool *seen = ARENA_ARRAY(arena, bool, area);
    int *queue = ARENA_ARRAY(arena, int, area);
    for (int i = 0; i < count; i++) {
        guard_features(&strain, &pictures[i], 1.0 / count, seen, queue);
        guard_tips(&strain.columns, &pictures[i], 1.0 / count, true);
        guard_tips(&strain.rows, &pictures[i], 1.0 / count, false);
    }
    return strain;
}
