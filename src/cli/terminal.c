#include "cli/terminal.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <unistd.h>

#include "base/words.h"
#include "cli/report.h"

/* The alternate screen, the cursor, and wrapping at the margin. */
#define ENTER "\033[?1049h\033[?25l\033[?7l"
/* The size of a cell, and then the device attributes, which every terminal gives. */
#define QUESTION "\033[16t\033[c"
#define LEAVE "\033[m\033[?7h\033[?25h\033[?1049l"

enum {
    DEFAULT_COLUMNS = 120,
    DEFAULT_ROWS = 60,
    CELLS_MAX = 2000, /* each way */
    PIXELS_MAX = 8192,
    ESCAPE = '\033',
    SEQUENCE_MS = 30,      /* the bytes of one key come within this time */
    ANSWER_MS = 500,       /* only a terminal that answers nothing costs this wait */
    USUAL_CELL_WIDTH = 10, /* the VT340's, which Windows Terminal scales its sixels from */
    USUAL_CELL_HEIGHT = 20,
    REPORT_CELL_SIZE = 6,
    ATTRIBUTE_SIXEL = 4,
};

/* A control sequence: an escape, "[" or "O", numbers, and a last character. */
typedef struct {
    int numbers[32];
    int count;
    int last;
} Sequence;

/* What terminal_ask() found out. A process has one terminal. */
static struct {
    bool has_sixel;
    int cell_width, cell_height;
} answer = {false, USUAL_CELL_WIDTH, USUAL_CELL_HEIGHT};

static bool variable_holds(const char *name, const char *part)
{
    const char *value = getenv(name);
    return value && value[0] && strstr(value, part);
}

bool terminal_can_play(void)
{
    return isatty(STDOUT_FILENO) && !variable_holds("TERM", "dumb");
}

/* tmux and its like would have to pass pictures on, whatever the terminal outside them speaks. */
static bool is_multiplexed(void)
{
    return variable_holds("TERM", "tmux") || variable_holds("TERM", "screen") ||
           variable_holds("TMUX", "") || variable_holds("ZELLIJ", "");
}

/* -1 if the environment does not tell. A question about kitty's protocol would show as text in
 * some terminals. */
static int named_protocol(void)
{
    static const char *const names[] = {[GRAPHICS_NONE] = "blocks",
                                        [GRAPHICS_KITTY] = "kitty",
                                        [GRAPHICS_ITERM2] = "iterm2",
                                        [GRAPHICS_SIXEL] = "sixel",
                                        NULL};
    const char *chosen = getenv("PIXLOOM_GRAPHICS");
    if (chosen && word_find(names, chosen) >= 0) {
        return word_find(names, chosen);
    }
    if (is_multiplexed()) {
        return GRAPHICS_NONE;
    }
    if (variable_holds("TERM", "kitty") || variable_holds("TERM", "ghostty") ||
        variable_holds("TERM_PROGRAM", "WezTerm")) {
        return GRAPHICS_KITTY;
    }
    bool is_iterm2 = variable_holds("TERM_PROGRAM", "iTerm") ||
                     (!getenv("TERM_PROGRAM") && variable_holds("LC_TERMINAL", "iTerm2"));
    return is_iterm2 ? GRAPHICS_ITERM2 : -1;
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
        return window;
    }
    if (variable_holds("TERM_PROGRAM", "Apple_Terminal") && !getenv("COLORTERM")) {
        window.style = CELLS_256_COLORS;
    }
    int named = named_protocol();
    window.graphics = named >= 0         ? (GraphicsProtocol)named
                      : answer.has_sixel ? GRAPHICS_SIXEL
                                         : GRAPHICS_NONE;
    if (window.graphics) {
        bool is_measured = size.ws_xpixel >= window.columns && size.ws_ypixel >= window.rows;
        window.cell_width =
            min_int(is_measured ? size.ws_xpixel / window.columns : answer.cell_width,
                    PIXELS_MAX / window.columns);
        window.cell_height =
            min_int(is_measured ? size.ws_ypixel / window.rows : answer.cell_height,
                    PIXELS_MAX / window.rows);
    }
    return window;
}

bool terminal_is_resized(Window then)
{
    Window now = terminal_window();
    return now.columns != then.columns || now.rows != then.rows ||
           now.cell_width != then.cell_width || now.cell_height != then.cell_height;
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
    write_all(terminal->opening, strlen(terminal->opening));
    terminal->is_taken = true;
    pthread_mutex_unlock(&terminal->lock);
}

static void restore(Terminal *terminal)
{
    if (!terminal->is_taken) {
        return;
    }
    write_all(terminal->closing, strlen(terminal->closing));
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

static void take(Terminal *terminal, Signals *signals, const char *opening, const char *closing)
{
    *terminal = (Terminal){.signals = signals,
                           .lock = PTHREAD_MUTEX_INITIALIZER,
                           .opening = opening,
                           .closing = closing,
                           .keyboard = open_keyboard()};
    signals_set_farewell(signals, farewell, terminal);
    enter(terminal);
}

void terminal_take(Terminal *terminal, Signals *signals)
{
    take(terminal, signals, ENTER,
         terminal_window().graphics == GRAPHICS_KITTY ? KITTY_ERASE LEAVE : LEAVE);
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

/* What follows an escape. Its last character is an escape if nothing does. */
static Sequence next_sequence(const Terminal *terminal, int timeout)
{
    Sequence sequence = {.count = 1, .last = next_byte(terminal, timeout)};
    if (sequence.last != '[' && sequence.last != 'O') {
        return (Sequence){.last = sequence.last == KEY_NONE ? ESCAPE : KEY_NONE};
    }
    while ((sequence.last = next_byte(terminal, timeout)) < '@') {
        int *number = &sequence.numbers[sequence.count - 1];
        if (sequence.last >= '0' && sequence.last <= '9') {
            *number = min_int(*number * 10 + sequence.last - '0', PIXELS_MAX);
        }
        sequence.count += sequence.last == ';' && sequence.count < COUNT_OF(sequence.numbers);
    }
    return sequence;
}

void terminal_ask(Signals *signals)
{
    if (!report_in_color(stdout) || named_protocol() >= 0) {
        return;
    }
    Terminal terminal;
    take(&terminal, signals, "", "");
    bool awaits = terminal.keyboard >= 0 && write_all(QUESTION, strlen(QUESTION));
    for (int byte; awaits && (byte = next_byte(&terminal, ANSWER_MS)) < KEY_NONE;) {
        Sequence reply = byte == ESCAPE ? next_sequence(&terminal, ANSWER_MS) : (Sequence){0};
        if (reply.last == 't' && reply.numbers[0] == REPORT_CELL_SIZE && reply.numbers[1] &&
            reply.numbers[2]) {
            answer.cell_height = reply.numbers[1];
            answer.cell_width = reply.numbers[2];
        }
        awaits = reply.last != 'c';
        for (int i = 1; !awaits && i < reply.count; i++) {
            answer.has_sixel |= reply.numbers[i] == ATTRIBUTE_SIXEL;
        }
    }
    terminal_give_back(&terminal);
}

static int escaped_key(const Terminal *terminal)
{
    static const int numbered[] = {
        [1] = KEY_HOME, [4] = KEY_END, [5] = KEY_PAGE_UP, [6] = KEY_PAGE_DOWN};
    Sequence key = next_sequence(terminal, SEQUENCE_MS);
    if (key.last == '~' && key.numbers[0] < COUNT_OF(numbered) && numbered[key.numbers[0]]) {
        return numbered[key.numbers[0]];
    }
    return key.last >= 'A' && key.last <= 'D' ? KEY_UP + key.last - 'A'
           : key.last == 'H'                  ? KEY_HOME
           : key.last == 'F'                  ? KEY_END
           : key.last == ESCAPE               ? ESCAPE
                                              : KEY_NONE;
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
