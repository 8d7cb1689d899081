#include "gen/motion/warp.h"

#include <stdlib.h>

#include "paint/outline.h"

/* The cost, in usual lines, of lying beside a line already chosen. */
static const double CROWDING = 1.0;
/* Likewise of being outermost: tips and feet keep their shape. */
static const double EXTREMITY = 1.5;
/* Of the height, by which a step of a lean may move to miss a feature. */
static const double LEAN_SLACK = 0.1;

/* Takes the cheapest line each time, and makes those near it dearer so that changes spread. */
static LineSpan order_lines(Arena *arena, LineCosts lines, int start, int end)
{
    LineSpan span = {start, end, ARENA_ARRAY(arena, int, end - start)};
    int length = lines.count;
    double *costs = arena_copy(arena, lines.costs, (size_t)length, sizeof *costs);
    for (int line = start; line < end; line++) {
        double out = fabs((2.0 * line + 1) / length - 1);
        costs[line] += EXTREMITY * lines.usual * out * out * out * out;
        /* The span across the still line chooses too, and both would crowd a face's middle. */
        int apart = start > 0 ? line - start + 1 : end < length ? end - line : length;
        costs[line] += CROWDING * lines.usual / (apart * apart);
    }
    for (int i = 0; i < end - start; i++) {
        int best = start;
        for (int line = start; line < end; line++) {
            best = costs[line] < costs[best] ? line : best;
        }
        span.order[i] = best;
        for (int line = start; line < end; line++) {
            costs[line] += CROWDING * lines.usual / max_int(1, (line - best) * (line - best));
        }
        costs[best] = DBL_MAX;
    }
    return span;
}

static WarpAxis new_axis(Arena *arena, LineCosts lines, int still)
{
    return (WarpAxis){order_lines(arena, lines, 0, still),
                      order_lines(arena, lines, still, lines.count)};
}

Warp warp_new(Arena *arena, Strain strain, int still_x, int still_y)
{
    return (Warp){new_axis(arena, strain.columns, still_x), new_axis(arena, strain.rows, still_y),
                  strain.tied};
}

static void mark_changes(LineSpan span, int change, int *copies)
{
    for (int i = 0; i < abs(change); i++) {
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

/* The nearest row to `row`, above the still line, that can slide on the one below it. */
static int loose_row(const Warp *warp, int row)
{
    for (int away = 0; away <= LEAN_SLACK * warp->down.before.end; away++) {
        if (row + away < warp->down.before.end && !warp->tied[row + away]) {
            return row + away;
        }
        if (row - away >= 0 && !warp->tied[row - away]) {
            return row - away;
        }
    }
    return row;
}

/* How far each of the picture's rows is moved. Even steps keep a straight line straight. */
static int *map_lean(const Warp *warp, int lean, Arena *scratch)
{
    WarpAxis down = warp->down;
    int *shifts = ARENA_ARRAY(scratch, int, down.after.end + 1);
    int steps = abs(lean);
    for (int step = 0; step < steps; step++) {
        shifts[loose_row(warp, (step + 1) * down.before.end / (steps + 1))] += lean / steps;
    }
    for (int row = down.before.end - 1; row >= 0; row--) {
        shifts[row] += shifts[row + 1];
    }
    return shifts;
}

/* A place along one axis keeps its share of its line, however often that is repeated. */
static double follow_line(WarpAxis axis, int before, int after, double at, Arena *scratch)
{
    const int *lines = map_lines(axis, before, after, scratch);
    double inside = clamp_real(at, 0, axis.after.end);
    double moved = at - inside - before;
    for (int i = 0; i < axis.after.end + before + after; i++) {
        moved += clamp_real(inside - lines[i], 0, 1);
    }
    return moved;
}

Point warp_point(const Warp *warp, WarpPose pose, Point point, Arena *scratch)
{
    int row = clamp_int(floor_int(point.y), 0, warp->down.after.end);
    return (Point){follow_line(warp->across, pose.left, pose.right, point.x, scratch) +
                       map_lean(warp, pose.lean, scratch)[row],
                   follow_line(warp->down, pose.up, pose.down, point.y, scratch)};
}

void warp_draw(const Warp *warp, WarpPose pose, const Canvas *picture, const Canvas *canvas, int x,
               int y, Arena *scratch)
{
    const int *columns = map_lines(warp->across, pose.left, pose.right, scratch);
    const int *rows = map_lines(warp->down, pose.up, pose.down, scratch);
    const int *shifts = map_lean(warp, pose.lean, scratch);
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
                outline_mend(picture, columns[column], from, canvas, x + shifts[from] + column,
                             y + row);
            }
        }
    }
}
