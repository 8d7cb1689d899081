/* The terminal on standard output: what it can show, and taking it over for a while. */
#pragma once

#include "cli/signals.h"
#include "view/cells.h"
#include "view/graphics.h"

typedef struct {
    int columns, rows;
    int cell_width, cell_height; /* in the pixels of a picture: 1 by 2 unless it has `graphics` */
    GraphicsProtocol graphics;   /* none unless colour is wanted */
    CellStyle style;             /* for when it has none */
} Window;

/* True when standard output is a terminal that can move its cursor. */
bool terminal_can_play(void);

/* Finds out whether the terminal speaks sixel, for terminal_window(). Call it once, first. */
void terminal_ask(Signals *signals);

bool terminal_is_resized(Window then);

/* Where there is no terminal, the size is that of COLUMNS and LINES, or else a roomy one. */
Window terminal_window(void);

/* Keys that are no character. */
enum {
    KEY_NONE = 256,
    KEY_UP,
    KEY_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_RESUMED, /* back from Ctrl-Z, with a blank screen */
    KEY_GONE,    /* the terminal was closed */
};

typedef struct {
    Signals *signals;
    pthread_mutex_t lock; /* so that the terminal is never restored halfway through a write */
    bool is_taken, has_keyboard;
    const char *opening, *closing; /* what is sent on taking it, and on giving it back */
} Terminal;

/* Switches to the alternate screen and reads single keys. A signal that ends the process also
 * gives the terminal back. */
void terminal_take(Terminal *terminal, Signals *signals);
void terminal_give_back(Terminal *terminal);

/* False when the terminal is gone. */
bool terminal_write(Terminal *terminal, const Text *text);

/* Waits up to `timeout` milliseconds for a key. */
int terminal_key(Terminal *terminal, int timeout);
