/* A command that runs on a terminal of its own while the test types and reads. */
#pragma once

#include <sys/types.h>

#include "support/test.h"

enum {
    CONSOLE_COLUMNS = 60,
    CONSOLE_ROWS = 20
};

typedef struct {
    pid_t process;
    int master, slave;
    Text output;
    size_t seen; /* up to here, `output` has been matched */
} Console;

/* `command` is a shell command that ends in an `exec`. TERM is xterm, with no NO_COLOR or TMUX. */
Console console_start(const char *command);

/* Reads until `part` comes, after whatever was awaited before. Fails the test if it does not. */
void console_await(Console *console, const char *part);

void console_type(const Console *console, const char *keys);

/* True while the terminal echoes and reads whole lines, as a shell leaves it. */
bool console_is_cooked(const Console *console);

/* Reads the rest and returns the exit status, or 128 plus a signal's number. `*is_cooked`, unless
 * NULL, says how the terminal was left. */
int console_end(Console *console, bool *is_cooked);
