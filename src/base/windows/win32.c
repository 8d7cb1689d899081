#include "base/windows/win32.h"

#include <errno.h>
#include <wchar.h>

enum {
    PATIENCE_MS = 2000,
    PREFIX_ROOM = 8 /* for \\?\UNC\ */
};

/* The words are those of Linux wherever it has the same failure. */
static const struct {
    DWORD code;
    int number;
    const char *reason;
} FAILURES[] = {
    {ERROR_FILE_NOT_FOUND, ENOENT, "No such file or directory"},
    {ERROR_PATH_NOT_FOUND, ENOENT, NULL},
    {ERROR_INVALID_DRIVE, ENOENT, NULL},
    {ERROR_BAD_NETPATH, ENOENT, NULL},
    {ERROR_BAD_NET_NAME, ENOENT, NULL},
    {ERROR_DELETE_PENDING, ENOENT, NULL},
    {ERROR_FILE_EXISTS, EEXIST, "File exists"},
    {ERROR_ALREADY_EXISTS, EEXIST, NULL},
    {ERROR_ACCESS_DENIED, EACCES, "Permission denied"},
    {ERROR_SHARING_VIOLATION, EBUSY, "another program has it open; close it there and try again"},
    {ERROR_LOCK_VIOLATION, EBUSY, NULL},
    {ERROR_USER_MAPPED_FILE, EBUSY, NULL},
    {ERROR_FILE_READ_ONLY, EPERM, "it is read-only"},
    {ERROR_WRITE_PROTECT, EROFS, "Read-only file system"},
    {ERROR_DISK_FULL, ENOSPC, "No space left on device"},
    {ERROR_HANDLE_DISK_FULL, ENOSPC, NULL},
    {ERROR_DIRECTORY, ENOTDIR, "Not a directory"},
    {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG, "File name too long"},
    {ERROR_INVALID_NAME, EINVAL, "Windows allows no such name"},
    {ERROR_BAD_PATHNAME, EINVAL, NULL},
    {ERROR_NO_UNICODE_TRANSLATION, EINVAL, NULL},
};

bool system_has_drives(void)
{
    return true;
}

static int error_number(void)
{
    DWORD code = GetLastError();
    for (int i = 0; i < COUNT_OF(FAILURES); i++) {
        if (FAILURES[i].code == code) {
            return FAILURES[i].number;
        }
    }
    return EIO;
}

bool win32_fail(void)
{
    errno = error_number();
    return false;
}

const char *system_reason(void)
{
    for (int i = 0; i < COUNT_OF(FAILURES); i++) {
        if (FAILURES[i].number == errno) {
            return FAILURES[i].reason;
        }
    }
    return strerror(errno);
}

bool win32_retry(int *waited_ms)
{
    if (error_number() != EBUSY || *waited_ms >= PATIENCE_MS) {
        return false;
    }
    int pause = 1 + *waited_ms / 8;
    Sleep((DWORD)pause);
    *waited_ms += pause;
    return true;
}

bool win32_path(const char *path, WidePath *wide)
{
    wchar_t typed[WIDE_PATH_MAX];
    wchar_t *full = wide->chars + PREFIX_ROOM;
    DWORD room = WIDE_PATH_MAX - PREFIX_ROOM;
    bool fits = strlen(path) < room;
    if (fits && !MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, typed, (int)room)) {
        return false;
    }
    DWORD length = fits ? GetFullPathNameW(typed, room, full, NULL) : room;
    if (length == 0 || length >= room) {
        SetLastError(length ? ERROR_FILENAME_EXCED_RANGE : ERROR_INVALID_NAME);
        return false;
    }
    wide->is_device = wcsncmp(full, L"\\\\.\\", 4) == 0;
    bool is_final = wide->is_device || wcsncmp(full, L"\\\\?\\", 4) == 0;
    bool is_share = !is_final && full[0] == L'\\';
    const wchar_t *prefix = is_final ? L"" : is_share ? L"\\\\?\\UNC" : L"\\\\?\\";
    wmemcpy(wide->chars, prefix, wcslen(prefix));
    wmemmove(wide->chars + wcslen(prefix), full + is_share, length + 1 - is_share);
    return true;
}

HANDLE win32_open(const char *path, DWORD access, DWORD disposition, DWORD flags)
{
    WidePath wide;
    HANDLE file = INVALID_HANDLE_VALUE;
    DWORD shares = access == DELETE ? 0 : FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    int waited_ms = 0;
    if (win32_path(path, &wide)) {
        do {
            file = CreateFileW(wide.chars, access, shares, NULL, disposition, flags, NULL);
        } while (file == INVALID_HANDLE_VALUE && win32_retry(&waited_ms));
    }
    return file;
}

/* Windows places threads well, and gives large pages only to an administrator. */
void system_expect_use(uint8_t *memory, size_t bytes) // NOLINT(readability-non-const-parameter)
{
    (void)memory;
    (void)bytes;
}

void system_place_thread(pthread_attr_t *attributes, int threads)
{
    (void)attributes;
    (void)threads;
}
