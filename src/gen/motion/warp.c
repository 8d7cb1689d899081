#include "gen/motion/warp.h"

/* What a pixel adds to the cost of changing its line. */
enum {
    COST_EDGE = 1,    /* it differs from the line before or after */
    COST_DETAIL = 5,  /* from both: an eye, a mouth, a belt */
    COST_OUTLINE = 2, /* and one of them is clear */
};

/* Times more that a rare colour counts, like an eye's white. */
static const double RARITY = 8;
/* Of a sprite's pixels, up to which a colour is wholly rare. */
static const double RARE_SHARE = 0.02;
/* The cost, in mean lines, of lying beside a line already chosen. */
static const double CROWDING = 1.0;
/* Likewise of being outermost: tips and feet keep their shape. */
static const double EXTREMITY = 1.5;

static inline Color color_or_clear(const Canvas *picture, int x, int y)
{
    return canvas_contains(picture, x, y) ? canvas_color(picture, x, y) : (Color){0};
}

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

static double pixel_cost(Color before, Color own, Color after)
{
    double back = contrast(own, before);
    double forth = contrast(own, after);
    int weight = COST_DETAIL + (before.a && after.a ? 0 : COST_OUTLINE);
    return COST_EDGE * (back + forth) + weight * min_real(back, forth);
}

static void add_costs(const Canvas *picture, double *columns, double *rows)
{
    ColorTable table = {0};
    double weights[INK_COUNT + 1];
    weigh_colors(picture, &table, weights);
    for (int y = 0; y < picture->height; y++) {
        Color left = {0};
        Color own = canvas_color(picture, 0, y);
        for (int x = 0; x < picture->width; x++) {
            Color right = color_or_clear(picture, x + 1, y);
            Color above = color_or_clear(picture, x, y - 1);
            Color below = color_or_clear(picture, x, y + 1);
            if (!color_equal(own, left) || !color_equal(own, right) || !color_equal(own, above) ||
                !color_equal(own, below)) {
                double weight = weights[1 + color_table_number(&table, own)];
                columns[x] += pixel_cost(left, own, right) * weight;
                rows[y] += pixel_cost(above, own, below) * weight;
            }
            left = own;
            own = right;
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

WarpCosts warp_costs(Arena *arena, const Canvas *pictures, int count)
{
    WarpCosts costs = {ARENA_ARRAY(arena, double, pictures->width),
                       ARENA_ARRAY(arena, double, pictures->height), pictures->width,
                       pictures->height};
    for (int i = 0; i < count; i++) {
        add_costs(&pictures[i], costs.columns, costs.rows);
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
