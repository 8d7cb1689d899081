#include "view/cells.h"

#define UPPER_HALF_BLOCK "\xe2\x96\x80"

typedef enum {
    LAYER_TEXT = 38,
    LAYER_BACKGROUND = 48
} Layer;

typedef struct {
    Color top, bottom;
    char letter; /* of a label, in the colour `top` on `bottom`; or 0 */
} Cell;

/* The levels of xterm's colour cube are 0, then 95 and up in steps of 40. */
static int cube_level(int sample)
{
    return sample < 48 ? 0 : max_int(1, (sample - 35) / 40);
}

static void set_color(Text *line, CellStyle style, Layer layer, Color *current, Color color)
{
    if (color_equal(*current, color)) {
        return;
    }
    *current = color;
    if (style == CELLS_TRUE_COLOR) {
        text_printf(line, "\033[%d;2;%d;%d;%dm", (int)layer, color.r, color.g, color.b);
    } else {
        text_printf(line, "\033[%d;5;%dm", (int)layer,
                    16 + 36 * cube_level(color.r) + 6 * cube_level(color.g) + cube_level(color.b));
    }
}

static void add_blocks(Text *line, const Cell *cells, int count, CellStyle style)
{
    Color text = {0}, background = {0};
    for (const Cell *cell = cells; cell < cells + count; cell++) {
        set_color(line, style, LAYER_BACKGROUND, &background, cell->bottom);
        if (!cell->letter && color_equal(cell->top, cell->bottom)) {
            text_add(line, " ");
            continue;
        }
        set_color(line, style, LAYER_TEXT, &text, cell->top);
        text_add(line, cell->letter ? (char[]){cell->letter, '\0'} : UPPER_HALF_BLOCK);
    }
    text_add(line, "\033[m");
}

static void add_shades(Text *line, const Cell *cells, int count, Color empty)
{
    static const char shades[] = ".:-=+*#%@";
    for (const Cell *cell = cells; cell < cells + count; cell++) {
        int luma = (color_luma(cell->top) + color_luma(cell->bottom)) / 2;
        bool is_empty = color_equal(cell->top, empty) && color_equal(cell->bottom, empty);
        const char *shade = is_empty ? " " : &shades[luma * (COUNT_OF(shades) - 1) / 256];
        text_append(line, cell->letter ? &cell->letter : shade, 1);
    }
    while (line->length && line->chars[line->length - 1] == ' ') {
        line->chars[--line->length] = '\0';
    }
}

static void print_label(Cell *cells, Rect view, const Label *label)
{
    int y = label->y - view.y;
    for (int i = 0; label->text[i] && y >= 0 && y < view.height; i++) {
        int x = label->x - view.x + i;
        if (x >= 0 && x < view.width) {
            Cell *cell = &cells[y / 2 * view.width + x];
            *cell = (Cell){label->color, cell->bottom, label->text[i]};
        }
    }
}

const char **cells_lines(const Board *board, Moment moment, Rect view, CellStyle style,
                         Arena *arena)
{
    int rows = divide_up(view.height, 2);
    Board shown = *board;
    shown.panel_count = style == CELLS_SHADES ? 0 : board->panel_count;
    Canvas canvas = canvas_new(arena, view.width, 2 * rows, CANVAS_RGBA, NULL);
    board_draw(&shown, moment, &canvas, view.x, view.y);

    Cell *cells = ARENA_ARRAY(arena, Cell, rows * view.width);
    for (int row = 0; row < rows; row++) {
        for (int x = 0; x < view.width; x++) {
            cells[row * view.width + x] =
                (Cell){canvas_color(&canvas, x, 2 * row), canvas_color(&canvas, x, 2 * row + 1), 0};
        }
    }
    for (int i = 0; i < board->label_count; i++) {
        print_label(cells, view, &board->labels[i]);
    }

    const char **lines = ARENA_ARRAY(arena, const char *, rows);
    for (int row = 0; row < rows; row++) {
        Text line = text_new(arena);
        if (style == CELLS_SHADES) {
            add_shades(&line, cells + row * view.width, view.width, board->color);
        } else {
            add_blocks(&line, cells + row * view.width, view.width, style);
        }
        lines[row] = line.chars;
    }
    return lines;
}
