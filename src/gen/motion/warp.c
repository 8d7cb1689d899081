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
/* The cost, in mean lines, of lying beside a line already chosen. */
static const double CROWDING = 1.0;
/* Likewise of being outermost: tips and feet keep their shape. */
static const double EXTREMITY = 1.5;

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
            Color color = canvas_color(picture, x, y);
            while (end < picture->width && color_equal(canvas_color(picture, end, y), color)) {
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
    return down ? canvas_color(picture, line, at) : canvas_color(picture, at, line);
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

/* Takes the cheapest line each time, and makes those near it dearer so that changes spread. */
static Span order_lines(Arena *arena, const double *all_costs, int length, int start, int end)
{
    Span span = {start, end, ARENA_ARRAY(arena, int, end - start)};
    double *costs = arena_copy(arena, all_costs, (size_t)length, sizeof *costs);
    double mean = 1;
    for (int line = 0; line < length; line++) {
        mean += all_costs[line] / length;
    }
    for (int line = start; line < end; line++) {
        double out = fabs((2.0 * line + 1) / length - 1);
        costs[line] += EXTREMITY * mean * out * out * out * out;
        /* The span across the still line chooses too, and both would crowd a face's middle. */
        int apart = start > 0 ? line - start + 1 : end < length ? end - line : length;
        costs[line] += CROWDING * mean / (apart * apart);
    }
    for (int i = 0; i < end - start; i++) {
        int best = start;
        for (int line = start; line < end; line++) {
            best = costs[line] < costs[best] ? line : best;
        }
        span.order[i] = best;
        for (int line = start; line < end; line++) {
            costs[line] += CROWDING * mean / max_int(1, (line - best) * (line - best));
        }
        costs[best] = DBL_MAX;
    }
    return span;
}

/* Inks are judged in the first scheme's colours, so that no other scheme moves a pixel. */
static const Palette *plain_palette(Arena *arena, const Palette *palette)
{
    Scheme *scheme = ARENA_NEW(arena, Scheme);
    scheme_load(scheme, 0);
    Palette *plain = arena_copy(arena, palette, 1, sizeof *plain);
    for (int slot = 0; slot < INK_COUNT; slot++) {
        if (plain->inks[slot] != INK_CLEAR) {
            plain->colors[slot] = scheme->inks[plain->inks[slot]];
        }
    }
    return plain;
}

WarpCosts warp_costs(Arena *arena, const Canvas *pictures, int count)
{
    WarpCosts costs = {ARENA_ARRAY(arena, double, pictures->width),
                       ARENA_ARRAY(arena, double, pictures->height), pictures->width,
                       pictures->height};
    const Palette *plain = plain_palette(arena, pictures->palette);
    for (int i = 0; i < count; i++) {
        Canvas picture = pictures[i];
        picture.palette = plain;
        add_costs(&picture, false, costs.columns);
        add_costs(&picture, true, costs.rows);
    }
    return costs;
}

static WarpAxis new_axis(Arena *arena, const double *costs, int length, int still)
{
    return (WarpAxis){order_lines(arena, costs, length, 0, still),
                      order_lines(arena, costs, length, still, length)};
}

Warp warp_new(Arena *arena, WarpCosts costs, int still_x, int still_y)
{
    return (Warp){new_axis(arena, costs.columns, costs.width, still_x),
                  new_axis(arena, costs.rows, costs.height, still_y)};
}

static void mark_changes(Span span, int change, int *copies)
{
    for (int i = 0; i < max_int(change, -change); i++) {
        copies[span.order[i]] += change < 0 ? -1 : 1;
    }
}

/* The picture's line behind each line of the result. */
static int *map_lines(WarpAxis axis, int before, int after, Arena *scratch)
{
    int *extra = ARENA_ARRAY(scratch, int, axis.after.end);
    mark_changes(axis.before, before, extra);
    mark_changes(axis.after, after, extra);
    int *lines = ARENA_ARRAY(scratch, int, axis.after.end + before + after);
    for (int line = 0, count = 0; line < axis.after.end; line++) {
        for (int copy = 0; copy <= extra[line]; copy++) {
            lines[count++] = line;
        }
    }
    return lines;
}

/* How far each of the picture's rows is moved: a pixel more above each of the cheapest rows. */
static int *map_lean(WarpAxis down, int lean, Arena *scratch)
{
    int *shifts = ARENA_ARRAY(scratch, int, down.after.end + 1);
    mark_changes(down.before, lean, shifts);
    for (int row = down.before.end - 1; row >= 0; row--) {
        shifts[row] += shifts[row + 1];
    }
    return shifts;
}

static const int SIDES[4][2] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

/* A bit for each side on which the pixel meets a clear one. */
static int open_sides(const Canvas *canvas, int x, int y)
{
    int open = 0;
    for (int side = 0; side < COUNT_OF(SIDES); side++) {
        open |= !canvas_is_set(canvas, x + SIDES[side][0], y + SIDES[side][1]) << side;
    }
    return open;
}

/* The nearest outline pixel to the picture's (x, y), which is not one, toward an `open` side. */
static const uint8_t *outline_toward(const Canvas *picture, int x, int y, int open)
{
    for (int reach = 1;; reach++) {
        for (int side = 0; side < COUNT_OF(SIDES); side++) {
            int at_x = x + SIDES[side][0] * reach;
            int at_y = y + SIDES[side][1] * reach;
            if (open >> side & 1 && open_sides(picture, at_x, at_y)) {
                return canvas_at(picture, at_x, at_y);
            }
        }
    }
}

/* The filling behind the picture's outline pixel at (x, y), or that pixel if there is none. */
static const uint8_t *filling_behind(const Canvas *picture, int x, int y, int open)
{
    for (int side = 0; side < COUNT_OF(SIDES); side++) {
        int at_x = x - SIDES[side][0];
        int at_y = y - SIDES[side][1];
        if (open >> side & 1 && canvas_is_set(picture, at_x, at_y) &&
            !open_sides(picture, at_x, at_y)) {
            return canvas_at(picture, at_x, at_y);
        }
    }
    return canvas_at(picture, x, y);
}

/* Filling that has come to the edge turns into outline, and outline that has doubled into filling.
 */
static void mend(const Canvas *picture, int from_x, int from_y, const Canvas *canvas, int x, int y)
{
    int was = open_sides(picture, from_x, from_y);
    int is = open_sides(canvas, x, y);
    if (!was != !is) {
        memcpy(canvas_at(canvas, x, y),
               is ? outline_toward(picture, from_x, from_y, is)
                  : filling_behind(picture, from_x, from_y, was),
               (size_t)canvas->depth);
    }
}

void warp_draw(const Warp *warp, Pose pose, const Canvas *picture, const Canvas *canvas, int x,
               int y, Arena *scratch)
{
    const int *columns = map_lines(warp->across, pose.left, pose.right, scratch);
    const int *rows = map_lines(warp->down, pose.up, pose.down, scratch);
    const int *shifts = map_lean(warp->down, pose.lean, scratch);
    int width = picture->width + pose.left + pose.right;
    int height = picture->height + pose.up + pose.down;
    x -= pose.left;
    y -= pose.up;
    for (int row = 0; row < height; row++) {
        uint8_t *out = canvas_at(canvas, x + shifts[rows[row]], y + row);
        const uint8_t *in = canvas_row(picture, rows[row]);
        for (int column = 0; column < width; column++) {
            if (picture->depth == CANVAS_INDEXED) {
                out[column] = in[columns[column]];
            } else {
                memcpy(out + column * CANVAS_RGBA, in + columns[column] * CANVAS_RGBA, CANVAS_RGBA);
            }
        }
    }

    /* Only a pixel with a new neighbour can need mending. */
    bool *cut = ARENA_ARRAY(scratch, bool, width);
    for (int column = 0; column < width; column++) {
        cut[column] =
            (column ? columns[column - 1] : -1) != columns[column] - 1 ||
            (column + 1 < width ? columns[column + 1] : picture->width) != columns[column] + 1;
    }
    for (int row = 0; row < height; row++) {
        int from = rows[row];
        bool whole = (row ? rows[row - 1] : -1) != from - 1 ||
                     (row + 1 < height ? rows[row + 1] : picture->height) != from + 1 ||
                     shifts[max_int(from - 1, 0)] != shifts[from + 1];
        for (int column = 0; column < width; column++) {
            if ((whole || cut[column]) && canvas_is_set(picture, columns[column], from)) {
                mend(picture, columns[column], from, canvas, x + shifts[from] + column, y + row);
            }
        }
    }
}
