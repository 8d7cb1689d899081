#include <io.h>

#include "base/windows/win32.h"
#include "cli/host.h"

static struct {
    HANDLE handle; /* NULL for none */
    DWORD cooked;
    wchar_t first_half; /* of a character that takes two key events */
    char bytes[8];      /* of the latest key */
    int taken, count;
    int repeats; /* how often those bytes are still to be given */
} keyboard;

static HANDLE handle_of(FILE *stream)
{
    return win32_handle(_get_osfhandle(_fileno(stream)));
}

/* isatty() would be true of NUL too. A console older than Windows 10's refuses this mode. */
bool host_is_terminal(FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) && (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

TerminalSize host_terminal_size(void)
{
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleScreenBufferInfo(handle_of(stdout), &screen)) {
        return (TerminalSize){0};
    }
    return (TerminalSize){.columns = screen.srWindow.Right - screen.srWindow.Left + 1,
                          .rows = screen.srWindow.Bottom - screen.srWindow.Top + 1};
}

bool host_keyboard_open(void)
{
    HANDLE handle = CreateFileW(L"CONIN$", GENERIC_READ | GENERIC_WRITE,
                                FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    keyboard.handle = handle == INVALID_HANDLE_VALUE ? NULL : handle;
    return keyboard.handle != NULL;
}

void host_keyboard_close(void)
{
    if (keyboard.handle) {
        CloseHandle(keyboard.handle);
    }
    keyboard.handle = NULL;
}

/* The terminal's answer about sixel comes through only as virtual terminal input. */
void host_keyboard_set_raw(bool is_raw)
{
    if (!keyboard.handle || (is_raw && !GetConsoleMode(keyboard.handle, &keyboard.cooked))) {
        return;
    }
    DWORD raw = (keyboard.cooked & ~(DWORD)(ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT)) |
                ENABLE_PROCESSED_INPUT | ENABLE_VIRTUAL_TERMINAL_INPUT;
    SetConsoleMode(keyboard.handle, is_raw ? raw : keyboard.cooked);
}

/* For a key that the console did not turn into characters itself. */
static const char *sequence_of(WORD key)
{
    static const char *const sequences[] = {
        [VK_PRIOR] = "\033[5~", [VK_NEXT] = "\033[6~", [VK_END] = "\033[F",   [VK_HOME] = "\033[H",
        [VK_LEFT] = "\033[D",   [VK_UP] = "\033[A",    [VK_RIGHT] = "\033[C", [VK_DOWN] = "\033[B"};
    return key < COUNT_OF(sequences) && sequences[key] ? sequences[key] : "";
}

static void take_key(const KEY_EVENT_RECORD *key)
{
    /* A Unix terminal makes a newline of Enter. */
    wchar_t unit = key->uChar.UnicodeChar == L'\r' ? L'\n' : key->uChar.UnicodeChar;
    if (IS_HIGH_SURROGATE(unit)) {
        keyboard.first_half = unit;
        return;
    }
    if (unit) {
        wchar_t pair[] = {keyboard.first_half, unit};
        int units = IS_LOW_SURROGATE(unit) ? 2 : 1;
        keyboard.count = WideCharToMultiByte(CP_UTF8, 0, pair + 2 - units, units, keyboard.bytes,
                                             sizeof keyboard.bytes, NULL, NULL);
    } else {
        const char *sequence = sequence_of(key->wVirtualKeyCode);
        keyboard.count = (int)strlen(sequence);
        memcpy(keyboard.bytes, sequence, strlen(sequence) + 1);
    }
    keyboard.repeats = !keyboard.count ? 0 : key->wRepeatCount ? key->wRepeatCount : 1;
}

int host_keyboard_byte(int timeout)
{
    if (!keyboard.handle) {
        host_sleep(timeout);
        return KEYBOARD_IDLE;
    }
    for (int64_t end = host_clock_ms() + timeout; !keyboard.repeats;) {
        int64_t left = end - host_clock_ms();
        if (WaitForSingleObject(keyboard.handle, left > 0 ? (DWORD)left : 0) == WAIT_TIMEOUT) {
            return KEYBOARD_IDLE;
        }
        INPUT_RECORD event;
        DWORD count = 0;
        if (!ReadConsoleInputW(keyboard.handle, &event, 1, &count)) {
            return KEYBOARD_GONE;
        }
        if (count && event.EventType == KEY_EVENT && event.Event.KeyEvent.bKeyDown) {
            take_key(&event.Event.KeyEvent);
        }
    }
    uint8_t byte = (uint8_t)keyboard.bytes[keyboard.taken];
    keyboard.taken = (keyboard.taken + 1) % keyboard.count;
    keyboard.repeats -= keyboard.taken == 0;
    return byte;
}

/* Windows has no jobs to put aside, so no key is KEYBOARD_SUSPEND. */
void host_suspend(void)
{
}
