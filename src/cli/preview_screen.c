#include "cli/preview_screen.h"

#include <stdio.h>

#include "view/font.h"

static Rect room_in(Window window, int text_rows)
{
    return (Rect){0, 0, window.columns * window.cell_width,
                  max_int(1, window.rows - text_rows) * window.cell_height};
}

static bool is_one_picture(const Stages *stages)
{
    return stages->count == 1 && stages->items[0].clip_count == 1;
}

GraphicsOptions screen_graphics(Window window, bool plays)
{
    return (GraphicsOptions){window.graphics, window.cell_width, window.cell_height, plays};
}

const char *screen_scale(Arena *arena, const Board *board)
{
    return board->percent % 100 ? string_printf(arena, "%d%%", board->percent)
                                : string_printf(arena, "%dx", board->zoom);
}

int screen_zoom_step(const Board *board, bool in)
{
    return board->percent ? in : min_int(board->zoom + (in ? 1 : -1), ZOOM_MAX);
}

Board screen_board(const Stages *stages, Window window, int text_rows, int zoom, Arena *arena)
{
    Rect room = room_in(window, text_rows);
    BoardOptions options = {.zoom = zoom,
                            .width = room.width,
                            .height = room.height,
                            .is_window = true,
                            .in_cells = !window.graphics,
                            .shrinks = !window.graphics && is_one_picture(stages)};
    return board_lay_out(stages, options, arena);
}

Rect screen_view(const Board *board, Window window, int text_rows, Point center)
{
    Rect view = rect_overlap(room_in(window, text_rows), (Rect){0, 0, board->width, board->height});
    view.x = clamp_int(round_int(center.x * board->width) - view.width / 2, 0,
                       board->width - view.width);
    view.y = clamp_int(round_int(center.y * board->height) - view.height / 2, 0,
                       board->height - view.height);
    view.y += window.graphics ? 0 : view.y % 2;
    return view;
}

Point screen_first_center(const Stages *stages)
{
    return is_one_picture(stages) ? (Point){0.5, 0.5} : (Point){0, 0};
}

bool screen_print_still(const Stages *stages, Window window, int zoom, const Workspace *work)
{
    Board board = screen_board(stages, window, 1, zoom, work->scratch);
    Rect view = screen_view(&board, window, 1, screen_first_center(stages));
    if (window.graphics) {
        Text out = text_new(work->scratch);
        graphics_add(&out, &board, MOMENT_STILL, view, screen_graphics(window, false), work);
        puts(out.chars);
    } else {
        const char **lines = cells_lines(&board, MOMENT_STILL, view, window.style, work->scratch);
        for (int row = 0; row < divide_up(view.height, 2); row++) {
            puts(lines[row]);
        }
    }
    return view.width < board.width || view.height < board.height;
}

int screen_text_rows(Window window, const char *problem)
{
    return 1 + min_int(divide_up((int)strlen(problem), window.columns), window.rows / 2);
}

static void add_text_lines(const char **lines, const Screen *screen, Window window, Arena *arena)
{
    bool in_color = window.style != CELLS_SHADES;
    const char *rest = font_printable(arena, screen->problem);
    for (int row = window.rows - screen_text_rows(window, screen->problem); row < window.rows - 1;
         row++) {
        int length = min_int((int)strlen(rest), window.columns);
        lines[row] = string_printf(arena, in_color ? "\033[91m%.*s\033[m" : "%.*s", length, rest);
        rest += length;
    }
    lines[window.rows - 1] = string_printf(arena, in_color ? "\033[2m%.*s\033[m" : "%.*s",
                                           window.columns, font_printable(arena, screen->status));
}

const char **screen_draw(Text *out, const Screen *screen, Window window, const char **shown,
                         const Workspace *work)
{
    const char **lines = ARENA_ARRAY(work->scratch, const char *, window.rows);
    if (screen->board && !window.graphics) {
        memcpy(
            lines,
            cells_lines(screen->board, screen->moment, screen->view, window.style, work->scratch),
            (size_t)divide_up(screen->view.height, 2) * sizeof *lines);
    }
    add_text_lines(lines, screen, window, work->scratch);

    text_add(out, SCREEN_HOLD);
    for (int row = 0; row < window.rows; row++) {
        const char *line = lines[row] ? lines[row] : "";
        if (!shown || strcmp(line, shown[row] ? shown[row] : "") != 0) {
            /* Blocks cover the old ones, and erasing those first would flicker. */
            bool covers = shown && window.style != CELLS_SHADES && 2 * row < screen->view.height;
            text_printf(out, "\033[%dH%s%s", row + 1, covers ? "" : "\033[K", line);
        }
    }
    if (screen->board && window.graphics) {
        text_add(out, "\033[H");
        graphics_add(out, screen->board, screen->moment, screen->view,
                     screen_graphics(window, true), work);
    }
    text_add(out, SCREEN_RELEASE);
    return lines;
}
