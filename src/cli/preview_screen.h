/* What `preview` sends to a terminal. */
#pragma once

#include "cli/terminal.h"

/* The terminal shows nothing of what comes between these until all is sent. */
#define SCREEN_HOLD "\033[?2026h"
#define SCREEN_RELEASE "\033[?2026l"

GraphicsOptions screen_graphics(Window window, bool plays);

/* As in "2x" or "40%". */
const char *screen_scale(Arena *arena, const Board *board);

/* The next zoom in or out. The last one out is 0, which fits the window. */
int screen_zoom_step(const Board *board, bool in);

/* The stages laid out for the window, less `text_rows` at its foot. */
Board screen_board(const Stages *stages, Window window, int text_rows, int zoom, Arena *arena);

/* The part of the board that is seen with `center`, a share of its size each way, as near the
 * middle as it can be. */
Rect screen_view(const Board *board, Window window, int text_rows, Point center);

/* One picture opens on its middle, and several on the first. */
Point screen_first_center(const Stages *stages);

/* Prints a still among the text, cropped to the window. Returns true if it was cropped. */
bool screen_print_still(const Stages *stages, Window window, int zoom, const Workspace *work);

/* A whole screen: a part of a board above lines of text. */
typedef struct {
    const Board *board; /* may be NULL */
    Rect view;
    Moment moment;
    const char *status;  /* one line, at the foot */
    const char *problem; /* wrapped above it; or "" */
} Screen;

/* The rows of text that screen_draw() needs. */
int screen_text_rows(Window window, const char *problem);

/* Adds what brings the terminal up to date, and returns the lines that it then shows. `shown` is
 * what the last call returned, or NULL if the window, the board or the problem has changed. */
const char **screen_draw(Text *out, const Screen *screen, Window window, const char **shown,
                         const Workspace *work);
