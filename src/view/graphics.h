/* A board as real pixels, in one of the terminals' protocols. */
#pragma once

#include "view/board.h"

typedef enum {
    GRAPHICS_NONE,
    GRAPHICS_KITTY,
    GRAPHICS_ITERM2,
    GRAPHICS_SIXEL
} GraphicsProtocol;

typedef struct {
    GraphicsProtocol protocol;
    int cell_width, cell_height;
    bool plays; /* it replaces the last such picture; otherwise it stays among the text */
} GraphicsOptions;

/* The number of kitty's playing picture, and what removes it. Text erases the others. */
#define KITTY_ID "7401"
#define KITTY_ERASE "\033_Ga=d,d=I,i=" KITTY_ID ",q=2\033\\"

/* Adds what shows `view`, a part of the board, at the cursor. */
void graphics_add(Text *out, const Board *board, Moment moment, Rect view, GraphicsOptions options,
                  const Workspace *work);
