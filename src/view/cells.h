/* A board as lines of text, with two pixels, one above the other, in each character. */
#pragma once

#include "view/board.h"

typedef enum {
    CELLS_TRUE_COLOR, /* half blocks */
    CELLS_256_COLORS,
    CELLS_SHADES, /* plain ASCII, denser where the art is lighter, with no backdrop */
} CellStyle;

/* A line for each two rows of `view`, a part of a board laid out `in_cells` that starts on an even
 * row. A line has no line break and leaves the terminal's colours as they were. */
const char **cells_lines(const Board *board, Moment moment, Rect view, CellStyle style,
                         Arena *arena);
