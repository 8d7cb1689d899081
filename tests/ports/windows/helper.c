/* Plays the other programs that pixloom meets on Windows.
 *
 *   hold FILE read|all   keeps a file open, and shares it for reading or in every way
 *   lock FOLDER          takes the lock that pixloom takes
 *   console LINE STEP... runs a command line in a console of its own; see take_step()
 *
 * The first two print "ready", and let go when standard input ends. */
#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

enum {
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    PATIENCE_MS = 60000, /* only a test that fails waits this long */
    STEP_MS = 20,
    COLUMNS = 100,
    ROWS = 24,
    HISTORY = 4000, /* rows */
    CELLS = COLUMNS * HISTORY
};

static int stay(bool is_ready)
{
    puts(is_ready ? "ready" : "failed");
    fflush(stdout);
    while (is_ready && getchar() != EOF) {
    }
    return !is_ready;
}

static bool lock(const wchar_t *folder)
{
    HANDLE file =
        CreateFileW(folder, 0, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    BY_HANDLE_FILE_INFORMATION facts;
    if (!GetFileInformationByHandle(file, &facts)) {
        return false;
    }
    char name[64];
    snprintf(name, sizeof name, "Global\\pixloom-%lx-%llx", facts.dwVolumeSerialNumber,
             (unsigned long long)facts.nFileIndexHigh << 32 | facts.nFileIndexLow);
    return CreateMutexA(NULL, TRUE, name) != NULL;
}

static HANDLE open_console(const wchar_t *name)
{
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    return CreateFileW(name, GENERIC_READ | GENERIC_WRITE, SHARE_ALL, &inherited, OPEN_EXISTING, 0,
                       NULL);
}

static void press(HANDLE keyboard, wchar_t unit, WORD key)
{
    for (int is_down = 1; is_down >= 0; is_down--) {
        INPUT_RECORD event = {KEY_EVENT, {.KeyEvent = {is_down, 1, key, 0, {unit}, 0}}};
        WriteConsoleInputW(keyboard, &event, 1, &(DWORD){0});
    }
}

static void print_modes(HANDLE keyboard, HANDLE screen)
{
    DWORD input = 0, output = 0;
    GetConsoleMode(keyboard, &input);
    GetConsoleMode(screen, &output);
    printf("modes %lx %lx %u\n", input, output, GetConsoleOutputCP());
}

static BOOL WINAPI survive(DWORD event)
{
    (void)event;
    return TRUE;
}

/* Wine's console keeps escape sequences as characters, so its cells hold all that was sent. */
static const wchar_t *sent_to(HANDLE screen)
{
    static wchar_t cells[CELLS + 1];
    CONSOLE_SCREEN_BUFFER_INFO facts;
    GetConsoleScreenBufferInfo(screen, &facts);
    DWORD count = 0, used = facts.dwCursorPosition.Y * COLUMNS + facts.dwCursorPosition.X;
    ReadConsoleOutputCharacterW(screen, cells, used, (COORD){0, 0}, &count);
    cells[count] = L'\0';
    return cells;
}

/* The first character says what to do with the rest: ? awaits it, > types it, # presses the key of
 * that number, = has cmd run it, and ! sends Ctrl-C. */
static bool take_step(HANDLE keyboard, HANDLE screen, const wchar_t *step)
{
    for (int waited = 0; step[0] == L'?' && !wcsstr(sent_to(screen), step + 1); waited += STEP_MS) {
        if (waited > PATIENCE_MS) {
            return false;
        }
        Sleep(STEP_MS);
    }
    for (const wchar_t *unit = step + 1; step[0] == L'>' && *unit; unit++) {
        press(keyboard, *unit, 0);
    }
    if (step[0] == L'=') {
        return _wsystem(step + 1) == 0;
    }
    if (step[0] == L'#') {
        press(keyboard, 0, (WORD)wcstol(step + 1, NULL, 10));
    }
    return step[0] != L'!' || GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
}

/* Gives the exit status, after any steps. */
static DWORD run(wchar_t *line, DWORD flags, STARTUPINFOW start, wchar_t **steps)
{
    PROCESS_INFORMATION child;
    DWORD status = 1;
    if (!CreateProcessW(NULL, line, NULL, NULL, TRUE, flags, NULL, NULL, &start, &child)) {
        return status;
    }
    while (*steps && take_step(start.hStdInput, start.hStdOutput, *steps)) {
        steps++;
    }
    if (*steps || WaitForSingleObject(child.hProcess, flags ? INFINITE : PATIENCE_MS)) {
        TerminateProcess(child.hProcess, status);
        return status;
    }
    GetExitCodeProcess(child.hProcess, &status);
    return status;
}

static STARTUPINFOW streams(HANDLE input, HANDLE output)
{
    return (STARTUPINFOW){.cb = sizeof(STARTUPINFOW),
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = input,
                          .hStdOutput = output,
                          .hStdError = output};
}

/* Prints the console's modes before and after, the exit status, and then what was sent. */
static int drive_console(wchar_t *line, wchar_t **steps)
{
    HANDLE keyboard = open_console(L"CONIN$"), screen = open_console(L"CONOUT$");
    SetConsoleScreenBufferSize(screen, (COORD){COLUMNS, HISTORY});
    SetConsoleWindowInfo(screen, TRUE, &(SMALL_RECT){0, 0, COLUMNS - 1, ROWS - 1});
    SetConsoleCtrlHandler(NULL, FALSE); /* a test in the background inherits Ctrl-C ignored */
    SetConsoleCtrlHandler(survive, TRUE);
    print_modes(keyboard, screen);
    DWORD status = run(line, 0, streams(keyboard, screen), steps);
    print_modes(keyboard, screen);
    static char text[CELLS * 3 + 1];
    WideCharToMultiByte(CP_UTF8, 0, sent_to(screen), -1, text, sizeof text, NULL, NULL);
    return printf("status %lx\n%s\n", status, text) < 0;
}

int wmain(int count, wchar_t **words) // NOLINT(readability-non-const-parameter)
{
    _setmode(_fileno(stdout), _O_BINARY);
    if (count == 4 && wcscmp(words[1], L"hold") == 0) {
        DWORD shares = wcscmp(words[3], L"all") == 0 ? SHARE_ALL : FILE_SHARE_READ;
        return stay(CreateFileW(words[2], GENERIC_READ, shares, NULL, OPEN_EXISTING, 0, NULL) !=
                    INVALID_HANDLE_VALUE);
    }
    if (count == 3 && wcscmp(words[1], L"lock") == 0) {
        return stay(lock(words[2]));
    }
    if (count < 3 || wcscmp(words[1], L"console") != 0) {
        return 2;
    }
    if (GetEnvironmentVariableW(L"HELPER_HAS_CONSOLE", NULL, 0)) {
        return drive_console(words[2], words + 3);
    }
    SetEnvironmentVariableW(L"HELPER_HAS_CONSOLE", L"1");
    return (int)run(GetCommandLineW(), CREATE_NO_WINDOW,
                    streams(GetStdHandle(STD_INPUT_HANDLE), GetStdHandle(STD_OUTPUT_HANDLE)),
                    (wchar_t *[]){NULL});
}
