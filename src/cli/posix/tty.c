#include <fcntl.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "cli/host.h"

static int keyboard = -1;
static struct termios cooked;

bool host_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

TerminalSize host_terminal_size(void)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return (TerminalSize){size.ws_col, size.ws_row, size.ws_xpixel, size.ws_ypixel};
}

bool host_keyboard_open(void)
{
    keyboard = open("/dev/tty", O_RDONLY | O_CLOEXEC);
    if (keyboard >= 0 && tcgetpgrp(keyboard) != getpgrp()) {
        host_keyboard_close();
    }
    return keyboard >= 0;
}

void host_keyboard_close(void)
{
    if (keyboard >= 0) {
        close(keyboard);
    }
    keyboard = -1;
}

/* Ctrl-Z comes as a key, so that the screen can be given back before the process stops. */
void host_keyboard_set_raw(bool is_raw)
{
    if (keyboard < 0 || (is_raw && tcgetattr(keyboard, &cooked) != 0)) {
        return;
    }
    struct termios modes = cooked;
    if (is_raw) {
        modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
        modes.c_iflag &= ~(tcflag_t)IXON;
        modes.c_cc[VSUSP] = _POSIX_VDISABLE;
        modes.c_cc[VMIN] = 1;
        modes.c_cc[VTIME] = 0;
    }
    tcsetattr(keyboard, TCSANOW, &modes);
}

/* With select(), because macOS cannot poll() a terminal. */
int host_keyboard_byte(int timeout)
{
    fd_set ready;
    FD_ZERO(&ready);
    if (keyboard >= 0) {
        FD_SET(keyboard, &ready);
    }
    struct timeval wait = {timeout / 1000, timeout % 1000 * 1000};
    if (select(keyboard + 1, &ready, NULL, NULL, &wait) <= 0) {
        return KEYBOARD_IDLE;
    }
    uint8_t byte;
    if (read(keyboard, &byte, 1) != 1) {
        return KEYBOARD_GONE;
    }
    return byte == cooked.c_cc[VSUSP] && byte != _POSIX_VDISABLE ? KEYBOARD_SUSPEND : byte;
}

void host_suspend(void)
{
    kill(0, SIGTSTP);
}
