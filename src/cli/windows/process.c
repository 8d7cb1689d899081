#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

#include "base/windows/win32.h"
#include "cli/host.h"

/* The C library's own parser of the command line, which no header of MinGW declares. */
// NOLINTNEXTLINE(bugprone-reserved-identifier)
int __wgetmainargs(int *count, wchar_t ***words, wchar_t ***environment, int expands_globs,
                   int *new_mode);

enum {
    STREAM_BUFFER_BYTES = 1 << 16
};

/* The console outlives the process, so host_end() leaves it as it was. */
static struct {
    UINT code_page; /* 0 if it was not changed */
    HANDLE screen;
    DWORD mode;
} found;

static void (*tidy_up)(void);

static char **utf8_arguments(int *count)
{
    static char **words;
    wchar_t **wide = NULL, **environment = NULL;
    __wgetmainargs(count, &wide, &environment, false, &(int){0});
    memory_required((void *)wide);
    words = memory_required(calloc((size_t)*count + 1, sizeof *words));
    for (int i = 0; wide && i < *count; i++) {
        int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        words[i] = memory_required(malloc((size_t)size));
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, words[i], size, NULL, NULL);
    }
    return words;
}

/* Unbuffered, printf would send a console the bytes of one character apart. */
static void prepare_stream(FILE *stream)
{
    _setmode(_fileno(stream), _O_BINARY);
    setvbuf(stream, NULL, _IOFBF, STREAM_BUFFER_BYTES);
    HANDLE screen = win32_handle(_get_osfhandle(_fileno(stream)));
    if (!found.code_page && GetConsoleMode(screen, &found.mode)) {
        found.screen = screen;
        found.code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        SetConsoleMode(screen, (found.mode & ~(DWORD)DISABLE_NEWLINE_AUTO_RETURN) |
                                   ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

void host_start(int *count, char ***words)
{
    SetErrorMode(SEM_FAILCRITICALERRORS); /* an empty drive is an error, and no dialog */
    *words = utf8_arguments(count);
    prepare_stream(stdout);
    prepare_stream(stderr);
}

void host_end(void)
{
    fflush(stderr);
    if (found.code_page) {
        SetConsoleMode(found.screen, found.mode);
        SetConsoleOutputCP(found.code_page);
    }
}

bool host_reader_has_left(void)
{
    return GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_PIPE;
}

int host_processor_count(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

/* GetTickCount moves in steps of 16 ms, which would show in an animation. */
int64_t host_clock_ms(void)
{
    LARGE_INTEGER now, per_second;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&per_second);
    return now.QuadPart / per_second.QuadPart * 1000 +
           now.QuadPart % per_second.QuadPart * 1000 / per_second.QuadPart;
}

void host_sleep(int ms)
{
    Sleep((DWORD)ms);
}

/* Windows runs this on a new thread for Ctrl-C, Ctrl-Break and the closing of the window. The
 * status tells a calling shell to stop too. */
static BOOL WINAPI on_interrupt(DWORD event)
{
    (void)event;
    tidy_up();
    host_end();
    ExitProcess((UINT)CONTROL_C_EXIT);
}

void host_watch_interrupts(void (*tidy)(void))
{
    tidy_up = tidy;
    SetConsoleCtrlHandler(on_interrupt, TRUE);
}

void host_stop_watching(void)
{
    SetConsoleCtrlHandler(on_interrupt, FALSE);
}
