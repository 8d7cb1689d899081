#include "gen/motion/warp.h"

#include <stdlib.h>

#include "paint/curve.h"
#include "paint/outline.h"

/* The cost, in usual lines, of lying beside a line already chosen. */
static const double CROWDING = 1.0;
/* Likewise of being outermost: tips and feet keep their shape. */
static const double EXTREMITY = 1.5;
/* Of the height, by which a step of a lean may move to miss a feature. */
static const double LEAN_SLACK = 0.1;

/* Takes the cheapest line each time, and makes those near it dearer so that changes spread. */
void warp_rank(WarpAxis *axis, int still, Arena *arena)
{
    int count = axis->count;
    double *costs = arena_copy(arena, axis->costs, (size_t)count, sizeof *costs);
    for (int line = 0; line < count; line++) {
        costs[line] += EXTREMITY * ease_in(ease_in((2.0 * line + 1) / count - 1));
    }
    axis->still = still;
    axis->ranks = ARENA_ARRAY(arena, int, count);
    int taken[2] = {0, 0};
    for (int i = 0; i < count; i++) {
        int best = 0;
        for (int line = 0; line < count; line++) {
            best = costs[line] < costs[best] ? line : best;
        }
        axis->ranks[best] = taken[best >= still]++;
        for (int line = 0; line < count; line++) {
            costs[line] += CROWDING / max_int(1, (line - best) * (line - best));
        }
        costs[best] = DBL_MAX;
    }
}

/* The picture's line behind each line of the result, and behind one more at each end. */
typedef struct {
    const int *from;
    int count;
} LineMap;

static LineMap map_lines(WarpAxis axis, Arena *scratch)
{
    int *from = ARENA_ARRAY(scratch, int, 2 * axis.count + 2) + 1;
    int count = 0;
    for (int line = 0; line < axis.count; line++) {
        int gain = axis.gains[line >= axis.still];
        for (int copies = axis.ranks[line] >= abs(gain) ? 1 : 2 * (gain > 0); copies--;) {
            from[count++] = line;
        }
    }
    from[-1] = -1;
    from[count] = axis.count;
    return (LineMap){from, count};
}

/* How far each of the picture's rows is moved. Even steps keep a straight line straight, but each
 * goes to the nearest row that can slide on the one below it. */
static int *map_lean(const Warp *warp, Arena *scratch)
{
    int rows = warp->down.count;
    int *shifts = ARENA_ARRAY(scratch, int, rows + 1);
    for (int step = 0, steps = abs(warp->lean); step < steps; step++) {
        int even = (step + 1) * rows / (steps + 1);
        int row = even;
        for (int i = 1; warp->tied[row] && i <= 2 * (int)(LEAN_SLACK * rows); i++) {
            row = clamp_int(even + (i % 2 ? i + 1 : -i) / 2, 0, rows - 1);
        }
        shifts[warp->tied[row] ? even : row] += warp->lean / steps;
    }
    for (int row = rows - 1; row >= 0; row--) {
        shifts[row] += shifts[row + 1];
    }
    return shifts;
}

/* A place along one axis keeps its share of its line, however often that is repeated. */
static double follow_line(WarpAxis axis, double at, Arena *scratch)
{
    LineMap lines = map_lines(axis, scratch);
    double inside = clamp_real(at, 0, axis.count);
    double moved = at - inside - axis.gains[0];
    for (int i = 0; i < lines.count; i++) {
        moved += clamp_real(inside - lines.from[i], 0, 1);
    }
    return moved;
}

Point warp_point(const Warp *warp, Point point, Arena *scratch)
{
    int row = clamp_int(floor_int(point.y), 0, warp->down.count);
    return (Point){follow_line(warp->across, point.x, scratch) + map_lean(warp, scratch)[row],
                   follow_line(warp->down, point.y, scratch)};
}

static bool has_new_neighbour(LineMap lines, int i)
{
    return lines.from[i - 1] != lines.from[i] - 1 || lines.from[i + 1] != lines.from[i] + 1;
}

void warp_draw(const Warp *warp, const Canvas *picture, const Canvas *canvas, int x, int y,
               Arena *scratch)
{
    LineMap columns = map_lines(warp->across, scratch);
    LineMap rows = map_lines(warp->down, scratch);
    const int *shifts = map_lean(warp, scratch);
    x -= warp->across.gains[0];
    y -= warp->down.gains[0];
    for (int row = 0; row < rows.count; row++) {
        Canvas from = canvas_window(picture, (Rect){0, rows.from[row], picture->width, 1});
        Canvas to =
            canvas_window(canvas, (Rect){x + shifts[rows.from[row]], y + row, columns.count, 1});
        for (int column = 0; column < columns.count; column++) {
            canvas_take(&to, column, 0, canvas_at(&from, columns.from[column], 0));
        }
    }
    /* Only a pixel with a new neighbour can need mending. */
    for (int row = 0; row < rows.count; row++) {
        int from = rows.from[row];
        bool whole =
            has_new_neighbour(rows, row) || shifts[max_int(from - 1, 0)] != shifts[from + 1];
        for (int column = 0; column < columns.count; column++) {
            if ((whole || has_new_neighbour(columns, column)) &&
                canvas_is_set(picture, columns.from[column], from)) {
                outline_mend(picture, columns.from[column], from, canvas, x + shifts[from] + column,
                             y + row);
            }
        }
    }
}
