#include "cli/terminal.h"

#include <stdlib.h>

#include "base/words.h"
#include "cli/host.h"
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
    return host_is_terminal(stdout) && !variable_holds("TERM", "dumb");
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
    TerminalSize size = host_terminal_size();
    Window window = {.columns = size_from(size.columns, "COLUMNS", DEFAULT_COLUMNS),
                     .rows = size_from(size.rows, "LINES", DEFAULT_ROWS),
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
        bool is_measured = size.width >= window.columns && size.height >= window.rows;
        window.cell_width = min_int(is_measured ? size.width / window.columns : answer.cell_width,
                                    PIXELS_MAX / window.columns);
        window.cell_height = min_int(is_measured ? size.height / window.rows : answer.cell_height,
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

static void enter(Terminal *terminal)
{
    pthread_mutex_lock(&terminal->lock);
    host_keyboard_set_raw(true);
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
    host_keyboard_set_raw(false);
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

static void take(Terminal *terminal, Signals *signals, const char *opening, const char *closing)
{
    *terminal = (Terminal){.signals = signals,
                           .lock = PTHREAD_MUTEX_INITIALIZER,
                           .opening = opening,
                           .closing = closing,
                           .has_keyboard = host_keyboard_open()};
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
    host_keyboard_close();
}

bool terminal_write(Terminal *terminal, const Text *text)
{
    pthread_mutex_lock(&terminal->lock);
    bool written = write_all(text->chars, text->length);
    pthread_mutex_unlock(&terminal->lock);
    return written;
}

/* What follows an escape. Its last character is an escape if nothing does. */
static Sequence next_sequence(int timeout)
{
    Sequence sequence = {.count = 1, .last = host_keyboard_byte(timeout)};
    if (sequence.last != '[' && sequence.last != 'O') {
        return (Sequence){.last = sequence.last == KEYBOARD_IDLE ? ESCAPE : KEY_NONE};
    }
    while ((sequence.last = host_keyboard_byte(timeout)) < '@') {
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
    bool awaits = terminal.has_keyboard && write_all(QUESTION, strlen(QUESTION));
    for (int byte; awaits && (byte = host_keyboard_byte(ANSWER_MS)) < KEYBOARD_IDLE;) {
        Sequence reply = byte == ESCAPE ? next_sequence(ANSWER_MS) : (Sequence){0};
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

static int escaped_key(void)
{
    static const int numbered[] = {
        [1] = KEY_HOME, [4] = KEY_END, [5] = KEY_PAGE_UP, [6] = KEY_PAGE_DOWN};
    Sequence key = next_sequence(SEQUENCE_MS);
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
    int byte = host_keyboard_byte(timeout);
    if (byte == KEYBOARD_SUSPEND) {
        leave(terminal);
        host_suspend();
        enter(terminal);
        return KEY_RESUMED;
    }
    return byte == ESCAPE          ? escaped_key()
           : byte == KEYBOARD_IDLE ? KEY_NONE
           : byte == KEYBOARD_GONE ? KEY_GONE
                                   : byte;
}
