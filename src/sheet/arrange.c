#include "sheet/arrange.h"

#include "sheet/skyline.h"

enum {
    ONE_ROW_MAX = 1024, /* a grid up to this wide stays one row, the easiest form to cut */
    WIDE_MAX = 4096,    /* what every graphics card takes */
    TRIALS_MAX = 96,
    /* Trial widths times the square of the boxes: a large set fills well at any width. */
    TRIAL_BUDGET = 2500000,
};

static int power_of_two_from(int value)
{
    int power = 1;
    while (power < value) {
        power *= 2;
    }
    return power;
}

/* The room for boxes along a page side of `side` pixels. */
static int room_in(const SheetOptions *options, int side)
{
    return side - 2 * options->border + options->padding;
}

static int room_of(const Arrangement *arrangement)
{
    int side = arrangement->side;
    return room_in(arrangement->options,
                   arrangement->options->power_of_two ? power_of_two_from(side + 1) / 2 : side);
}

static int side_around(const SheetOptions *options, int room)
{
    int side = room - room_in(options, 0);
    return options->power_of_two ? power_of_two_from(side) : side;
}

/* From a square to twice as many columns, and with no empty cell if possible. Wide wins, because
 * deflate finds a frame's likeness to the one beside it but not to the one above. */
static int natural_columns(int count, int step_x, int step_y)
{
    if ((int64_t)count * step_x <= ONE_ROW_MAX) {
        return count;
    }
    int square = clamp_int(round_int(sqrt((double)count * step_y / step_x)), 1, count);
    int best = square;
    for (int columns = square; columns <= min_int(2 * square, WIDE_MAX / step_x); columns++) {
        best = count % columns == 0 ? columns : best;
    }
    return best;
}

bool arrange_grid(const Arrangement *arrangement, PageShape *shape)
{
    const SheetOptions *options = arrangement->options;
    int count = arrangement->count;
    int step_x = arrangement->boxes[0].width;
    int step_y = arrangement->boxes[0].height;
    int most_columns = room_of(arrangement) / step_x;
    int most_rows = room_of(arrangement) / step_y;
    if (most_columns < 1 || most_rows < 1) {
        return false;
    }
    int columns = options->columns;
    if (columns == AUTO) {
        columns = arrangement->preferred_columns ? arrangement->preferred_columns
                                                 : natural_columns(count, step_x, step_y);
        columns = min_int(max_int(columns, divide_up(count, most_rows)), most_columns);
    }
    columns = min_int(columns, count);
    int rows = divide_up(count, columns);
    if (columns > most_columns || rows > most_rows) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        arrangement->boxes[i].x = i % columns * step_x;
        arrangement->boxes[i].y = i / columns * step_y;
    }
    *shape = (PageShape){side_around(options, columns * step_x),
                         side_around(options, rows * step_y),
                         columns,
                         rows,
                         step_x,
                         step_y};
    return true;
}

typedef struct {
    const Skyline *skyline;
    int count;
    Arena *arena;
    struct Trial {
        int width;
        Rect *places;
        Rect room;
    } trials[TRIALS_MAX + 1];
    int trial_count;
} Contest;

static void run_trial(void *context, int index, const Workspace *work)
{
    Contest *contest = context;
    struct Trial *trial = &contest->trials[index];
    trial->places = ARENA_ARRAY(contest->arena, Rect, contest->count);
    trial->room = skyline_pack(contest->skyline, trial->width, trial->places, work->scratch);
}

static void enter_width(Contest *contest, int width)
{
    if (!contest->trial_count || contest->trials[contest->trial_count - 1].width != width) {
        contest->trials[contest->trial_count++].width = width;
    }
}

/* Widths around that of a square. Narrow strips fill best, as their ragged top is short. */
static void enter_widths(Contest *contest, const SheetOptions *options, double area, int least,
                         int most)
{
    int count = clamp_int(TRIAL_BUDGET / contest->count / contest->count, 2, TRIALS_MAX);
    double from = max_real(0.6 * sqrt(area), 1.03 * area / most);
    double to = max_real(from, (count > 4 ? 1.2 : 1.0) * sqrt(area));
    for (int i = 0; i < count; i++) {
        int width = clamp_int(round_int(lerp(from, to, i / (count - 1.0))), least, most);
        enter_width(contest, room_in(options, side_around(options, width)));
    }
}

static const struct Trial *best_trial(const Contest *contest, const SheetOptions *options, int most,
                                      PageShape *shape)
{
    const struct Trial *best = NULL;
    for (int i = 0; i < contest->trial_count; i++) {
        Rect room = contest->trials[i].room;
        if (room.height > most) {
            continue;
        }
        PageShape page = {.width = side_around(options, room.width),
                          .height = side_around(options, room.height)};
        if (!best || page.width * page.height < shape->width * shape->height) {
            best = &contest->trials[i];
            *shape = page;
        }
    }
    return best;
}

bool arrange_packed(const Arrangement *arrangement, PageShape *shape, Pool *pool, Arena *scratch)
{
    int most = room_of(arrangement);
    Rect largest = {0};
    double area = 0;
    for (int i = 0; i < arrangement->count; i++) {
        Rect box = arrangement->boxes[i];
        largest = rect_union(largest, (Rect){0, 0, box.width, box.height});
        area += (double)box.width * box.height;
    }
    if (largest.width > most || largest.height > most || area > (double)most * most) {
        return false;
    }
    Contest contest = {.skyline = skyline_new(scratch, arrangement->boxes, arrangement->count),
                       .count = arrangement->count,
                       .arena = scratch};
    const struct Trial *best = NULL;
    if (arrangement->thorough) {
        enter_widths(&contest, arrangement->options, area, largest.width, most);
        parallel_for(pool, contest.trial_count, run_trial, &contest);
        best = best_trial(&contest, arrangement->options, most, shape);
    }
    if (!best) {
        contest.trial_count = 0;
        enter_width(&contest, most);
        run_trial(&contest, 0, &(Workspace){scratch, pool});
        best = best_trial(&contest, arrangement->options, most, shape);
    }
    if (best) {
        memcpy(arrangement->boxes, best->places, (size_t)arrangement->count * sizeof(Rect));
    }
    return best != NULL;
}
