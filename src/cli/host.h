/* All that differs between systems in cli/: the process, Ctrl-C and the terminal. A folder here
 * implements it for each system. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* The process */

/* First and last in main(). In between, the arguments are UTF-8, the standard streams pass bytes
 * as they are, and a terminal reads UTF-8 and escape sequences. Standard error may be buffered. */
void host_start(int *count, char ***words);
void host_end(void);

/* Whether a write to standard output failed only because a pipe's reader, such as `head`, has had
 * enough. Never, where that ends the process at once. */
bool host_reader_has_left(void);

int host_processor_count(void);

/* Milliseconds on a clock that only goes forward. */
int64_t host_clock_ms(void);
void host_sleep(int ms);

/* On Ctrl-C or any other request to end, runs `tidy` on a thread of its own, and then ends the
 * process as that request would have. Call it before any other thread starts. */
void host_watch_interrupts(void (*tidy)(void));
void host_stop_watching(void);

/* The terminal */

/* Whether the stream goes to a terminal that reads escape sequences. */
bool host_is_terminal(FILE *stream);

/* Each is 0 if it is unknown. */
typedef struct {
    int columns, rows;
    int width, height; /* in pixels */
} TerminalSize;

/* Of the one on standard output. */
TerminalSize host_terminal_size(void);

/* The keyboard, whatever standard input is. False if there is none, or if the process is in the
 * background. The functions below are safe to call even then. */
bool host_keyboard_open(void);
void host_keyboard_close(void);

/* While it is raw, keys come one by one and are not echoed. Ctrl-C still interrupts. */
void host_keyboard_set_raw(bool is_raw);

/* What host_keyboard_byte() gives for no byte. */
enum {
    KEYBOARD_IDLE = 256,
    KEYBOARD_GONE,
    KEYBOARD_SUSPEND, /* Ctrl-Z, where a shell can put a job aside */
};

/* Waits up to `timeout` milliseconds. Keys are UTF-8, or the escape sequences of an xterm. */
int host_keyboard_byte(int timeout);

/* Returns when the shell resumes the job. */
void host_suspend(void);
