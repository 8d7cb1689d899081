#include "cli/terminal.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <unistd.h>

#include "cli/report.h"
#include "view/kitty.h"

/* The alternate screen, the cursor, and wrapping at the margin. */
#define ENTER "\033[?1049h\033[?25l\033[?7l"
#define LEAVE "\033[m\033[?7h\033[?25h\033[?1049l"

enum {
    DEFAULT_COLUMNS = 120,
    DEFAULT_ROWS = 60,
    CELLS_MAX = 2000, /* each way */
    PIXELS_MAX = 8192,
    ESCAPE = '\033',
    SEQUENCE_MS = 30, /* the bytes of one key come within this time */
};

static bool variable_holds(const char *name, const char *part)
{
    const char *value = getenv(name);
    return value && value[0] && strstr(value, part);
}

bool terminal_can_play(void)
{
    return isatty(STDOUT_FILENO) && !variable_holds("TERM", "dumb");
}

/* Asking the terminal would cost a wait, and tmux shows the question as the pane's title. */
static bool speaks_kitty(void)
{
    if (variable_holds("TERM", "tmux") || variable_holds("TERM", "screen") ||
        variable_holds("TMUX", "") || variable_holds("ZELLIJ", "")) {
        return false;
    }
    return variable_holds("TERM", "kitty") || variable_holds("TERM", "ghostty") ||
           variable_holds("TERM_PROGRAM", "WezTerm");
}

static int size_from(int measured, const char *variable, int fallback)
{
    const char *text = getenv(variable);
    long size = measured ? measured : text ? strtol(text, NULL, 10) : 0;
    return size < 1 ? fallback : size > CELLS_MAX ? CELLS_MAX : (int)size;
}

Window terminal_window(void)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    Window window = {.columns = size_from(size.ws_col, "COLUMNS", DEFAULT_COLUMNS),
                     .rows = size_from(size.ws_row, "LINES", DEFAULT_ROWS),
                     .cell_width = 1,
                     .cell_height = 2};
    if (!report_in_color(stdout)) {
        window.style = CELLS_SHADES;
    } else if (variable_holds("TERM_PROGRAM", "Apple_Terminal") && !getenv("COLORTERM")) {
        window.style = CELLS_256_COLORS;
    } else if (speaks_kitty() && size.ws_xpixel >= window.columns &&
               size.ws_ypixel >= window.rows) {
        window.has_graphics = true;
        window.cell_width = min_int(size.ws_xpixel, PIXELS_MAX) / window.columns;
        window.cell_height = min_int(size.ws_ypixel, PIXELS_MAX) / window.rows;
    }
    return window;
}

static bool write_all(const char *chars, size_t length)
{
    return fwrite(chars, 1, length, stdout) == length && fflush(stdout) == 0;
}

/* Ctrl-Z comes as a key, so that the screen can be given back before the process stops. */
static void enter(Terminal *terminal)
{
    pthread_mutex_lock(&terminal->lock);
    if (terminal->keyboard >= 0 && tcgetattr(terminal->keyboard, &terminal->saved) == 0) {
        struct termios raw = terminal->saved;
        raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
        raw.c_iflag &= ~(tcflag_t)IXON;
        raw.c_cc[VSUSP] = _POSIX_VDISABLE;
        raw.c_cc[VMIN] = 1;
        raw.c_cc[VTIME] = 0;
        tcsetattr(terminal->keyboard, TCSANOW, &raw);
    }
    write_all(ENTER, strlen(ENTER));
    terminal->is_taken = true;
    pthread_mutex_unlock(&terminal->lock);
}

static void restore(Terminal *terminal)
{
    if (!terminal->is_taken) {
        return;
    }
    const char *text = terminal->has_graphics ? KITTY_ERASE LEAVE : LEAVE;
    write_all(text, strlen(text));
    if (terminal->keyboard >= 0) {
        tcsetattr(terminal->keyboard, TCSANOW, &terminal->saved);
    }
    terminal->is_taken = false;
}

static void leave(Terminal *terminal)
{
    pthread_mutex_lock(&terminal->lock);
    restore(terminal);
    pthread_mutex_unlock(&terminal->lock);
}

/* The lock is kept, so that nothing more is drawn. */
static void farewell(void *context)
{
    Terminal *terminal = context;
    pthread_mutex_lock(&terminal->lock);
    restore(terminal);
}

/* Standard input may be a preset. A process in the background must leave the keyboard alone. */
static int open_keyboard(void)
{
    int keyboard = open("/dev/tty", O_RDONLY | O_CLOEXEC);
    if (keyboard >= 0 && tcgetpgrp(keyboard) != getpgrp()) {
        close(keyboard);
        return -1;
    }
    return keyboard;
}

void terminal_take(Terminal *terminal, Signals *signals)
{
    *terminal = (Terminal){.signals = signals,
                           .lock = PTHREAD_MUTEX_INITIALIZER,
                           .has_graphics = terminal_window().has_graphics,
                           .keyboard = open_keyboard()};
    signals_set_farewell(signals, farewell, terminal);
    enter(terminal);
}

void terminal_give_back(Terminal *terminal)
{
    leave(terminal);
    signals_set_farewell(terminal->signals, NULL, NULL);
    if (terminal->keyboard >= 0) {
        close(terminal->keyboard);
    }
}

bool terminal_write(Terminal *terminal, const Text *text)
{
    pthread_mutex_lock(&terminal->lock);
    bool written = write_all(text->chars, text->length);
    pthread_mutex_unlock(&terminal->lock);
    return written;
}

/* With select(), because macOS cannot poll() a terminal. */
static int next_byte(const Terminal *terminal, int timeout)
{
    fd_set ready;
    FD_ZERO(&ready);
    if (terminal->keyboard >= 0) {
        FD_SET(terminal->keyboard, &ready);
    }
    struct timeval wait = {timeout / 1000, timeout % 1000 * 1000};
    if (select(terminal->keyboard + 1, &ready, NULL, NULL, &wait) <= 0) {
        return KEY_NONE;
    }
    uint8_t byte;
    return read(terminal->keyboard, &byte, 1) == 1 ? byte : KEY_GONE;
}

/* An arrow is an escape, "[" or "O", any modifiers, and a letter from A to D. */
static int escaped_key(const Terminal *terminal)
{
    int byte = next_byte(terminal, SEQUENCE_MS);
    if (byte != '[' && byte != 'O') {
        return byte == KEY_NONE ? ESCAPE : KEY_NONE;
    }
    do {
        byte = next_byte(terminal, SEQUENCE_MS);
    } while (byte < '@');
    return byte >= 'A' && byte <= 'D' ? KEY_UP + byte - 'A' : KEY_NONE;
}

int terminal_key(Terminal *terminal, int timeout)
{
    int byte = next_byte(terminal, timeout);
    if (byte == terminal->saved.c_cc[VSUSP] && byte != _POSIX_VDISABLE) {
        leave(terminal);
        kill(0, SIGTSTP);
        enter(terminal);
        return KEY_RESUMED;
    }
    return byte == ESCAPE ? escaped_key(terminal) : byte;
}
