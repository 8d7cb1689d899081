#include "support/console.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

enum {
    PATIENCE_SECONDS = 60 /* only a test that fails waits this long */
};

static _Noreturn void become(const char *command, int terminal)
{
    setsid();
    ioctl(terminal, TIOCSCTTY, 0);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        dup2(terminal, stream);
    }
    signal(SIGINT, SIG_DFL); /* a test run in the background inherits it ignored */
    execl("/bin/sh", "sh", "-c",
          FORMAT("unset NO_COLOR TMUX ZELLIJ TERM_PROGRAM; export TERM=xterm; %s", command),
          (char *)NULL);
    _exit(EXIT_FAILURE);
}

Console console_start(const char *command)
{
    Console console = {.master = posix_openpt(O_RDWR | O_NOCTTY), .output = text_new(test_arena())};
    EXPECT(console.master >= 0 && grantpt(console.master) == 0 && unlockpt(console.master) == 0,
           "cannot make a terminal");
    fcntl(console.master, F_SETFD, FD_CLOEXEC);
    console.slave = open(ptsname(console.master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    struct winsize size = {CONSOLE_ROWS, CONSOLE_COLUMNS, CONSOLE_COLUMNS * 8, CONSOLE_ROWS * 16};
    assert_int_equal(ioctl(console.slave, TIOCSWINSZ, &size), 0);
    console.process = fork();
    EXPECT(console.process >= 0, "cannot start a process");
    if (console.process == 0) {
        become(command, console.slave);
    }
    return console;
}

/* False when nothing comes for a moment. */
static bool read_more(Console *console)
{
    fd_set ready;
    FD_ZERO(&ready);
    FD_SET(console->master, &ready);
    char chunk[4096];
    ssize_t size = select(console->master + 1, &ready, NULL, NULL, &(struct timeval){0, 10000}) > 0
                       ? read(console->master, chunk, sizeof chunk)
                       : 0;
    text_append(&console->output, chunk, size > 0 ? (size_t)size : 0);
    return size > 0;
}

static void check_patience(const Console *console, time_t start, const char *awaited)
{
    if (time(NULL) - start > PATIENCE_SECONDS) {
        kill(console->process, SIGKILL);
        EXPECT(false, "%s never came; there was:\n%.2000s", awaited,
               console->output.chars + console->seen);
    }
}

void console_await(Console *console, const char *part)
{
    const char *found = NULL;
    for (time_t start = time(NULL);
         !(found = strstr(console->output.chars + console->seen, part));) {
        check_patience(console, start, part);
        read_more(console);
    }
    console->seen = (size_t)(found - console->output.chars) + strlen(part);
}

void console_type(const Console *console, const char *keys)
{
    assert_int_equal(write(console->master, keys, strlen(keys)), strlen(keys));
}

bool console_is_cooked(const Console *console)
{
    struct termios modes;
    assert_int_equal(tcgetattr(console->master, &modes), 0);
    return (modes.c_lflag & ECHO) && (modes.c_lflag & ICANON);
}

int console_end(Console *console, bool *is_cooked)
{
    int ending = 0;
    for (time_t start = time(NULL); waitpid(console->process, &ending, WNOHANG) == 0;) {
        check_patience(console, start, "the end");
        read_more(console);
    }
    while (read_more(console)) {
    }
    if (is_cooked) {
        *is_cooked = console_is_cooked(console);
    }
    close(console->slave);
    close(console->master);
    return WIFEXITED(ending) ? WEXITSTATUS(ending) : 128 + WTERMSIG(ending);
}
