#include <errno.h>
#include <stdio.h>

#include "base/windows/win32.h"

/* The first failure is the one that errno keeps. */
static bool close_after(HANDLE file, bool ok)
{
    ok = ok || win32_fail();
    return (CloseHandle(file) && ok) || (ok && win32_fail());
}

bool system_write_new(const char *path, Bytes bytes)
{
    HANDLE file = win32_open(path, GENERIC_WRITE, CREATE_NEW, 0);
    if (file == INVALID_HANDLE_VALUE) {
        return win32_fail();
    }
    bool ok = true;
    DWORD written = 0;
    for (size_t left = bytes.size; ok && left; left -= written) {
        ok = WriteFile(file, bytes.data + bytes.size - left,
                       left < TRANSFER_MAX ? (DWORD)left : TRANSFER_MAX, &written, NULL);
    }
    return close_after(file, ok);
}

bool system_make_folder(const char *path)
{
    WidePath wide;
    /* Windows denies making the root of a drive, and does not say that it exists. */
    return (win32_path(path, &wide) && CreateDirectoryW(wide.chars, NULL)) || win32_fail() ||
           errno == EEXIST || system_status(path, true).kind == FILE_FOLDER;
}

/* RemoveDirectory would also take away a junction to a folder that is full. */
void system_remove_folder(const char *path)
{
    WidePath wide;
    if (system_status(path, false).kind == FILE_FOLDER && win32_path(path, &wide)) {
        RemoveDirectoryW(wide.chars);
    }
}

static DWORD attributes_of(const char *path)
{
    WidePath wide;
    return win32_path(path, &wide) ? GetFileAttributesW(wide.chars) : INVALID_FILE_ATTRIBUTES;
}

bool system_await_file(const char *path)
{
    DWORD attributes = attributes_of(path);
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY)) {
        SetLastError(ERROR_FILE_READ_ONLY);
        return win32_fail();
    }
    HANDLE file = win32_open(path, DELETE, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT);
    /* Any other failure is for the rename to report. */
    return file != INVALID_HANDLE_VALUE ? close_after(file, true) : win32_fail() || errno != EBUSY;
}

bool system_rename(const char *from, const char *to)
{
    WidePath source, target;
    if (!win32_path(from, &source) || !win32_path(to, &target)) {
        return win32_fail();
    }
    for (int waited_ms = 0; !MoveFileExW(source.chars, target.chars, MOVEFILE_REPLACE_EXISTING);) {
        /* Windows denies replacing a file that is open at all, even to one who may delete it. */
        if (GetLastError() == ERROR_ACCESS_DENIED) {
            HANDLE file = win32_open(to, DELETE, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT);
            if (file == INVALID_HANDLE_VALUE && GetLastError() != ERROR_FILE_NOT_FOUND) {
                return win32_fail();
            }
            if (file != INVALID_HANDLE_VALUE) {
                CloseHandle(file);
            }
            SetLastError(ERROR_SHARING_VIOLATION);
        }
        if (!win32_retry(&waited_ms)) {
            return win32_fail();
        }
    }
    return true;
}

bool system_link(const char *path, const char *second)
{
    WidePath file, link;
    return (win32_path(path, &file) && win32_path(second, &link) &&
            CreateHardLinkW(link.chars, file.chars, NULL)) ||
           win32_fail();
}

bool system_remove(const char *path)
{
    WidePath wide;
    if (!win32_path(path, &wide)) {
        return win32_fail();
    }
    for (int waited_ms = 0; !DeleteFileW(wide.chars);) {
        if (!win32_retry(&waited_ms)) {
            return win32_fail();
        }
    }
    return true;
}

static bool set_time(const char *path, DWORD disposition, FILETIME time)
{
    HANDLE file = win32_open(path, FILE_WRITE_ATTRIBUTES, disposition, 0);
    return file != INVALID_HANDLE_VALUE ? close_after(file, SetFileTime(file, NULL, &time, &time))
                                        : win32_fail();
}

bool system_touch(const char *path)
{
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now); /* so that no earlier file is newer */
    return set_time(path, OPEN_ALWAYS, now);
}

void system_outdate(const char *path)
{
    static const uint64_t early_1981 = 119916288000000000; /* in tenths of microseconds from 1601 */
    set_time(path, OPEN_EXISTING, (FILETIME){(DWORD)early_1981, (DWORD)(early_1981 >> 32)});
}

bool system_writable_mode(const char *path, uint32_t *mode)
{
    *mode = attributes_of(path);
    return *mode != INVALID_FILE_ATTRIBUTES && !(*mode & FILE_ATTRIBUTE_READONLY);
}

void system_set_mode(const char *path, uint32_t mode)
{
    WidePath wide;
    if (win32_path(path, &wide)) {
        SetFileAttributesW(wide.chars, mode | FILE_ATTRIBUTE_ARCHIVE); /* backups go by that one */
    }
}

/* A folder cannot be locked, so a mutex is named after its identity. It leaves no file behind. */
SystemHandle system_lock(const char *folder)
{
    FileStatus status = system_status(folder, true);
    char name[64];
    snprintf(name, sizeof name, "Global\\pixloom-%llx-%llx", (unsigned long long)status.device,
             (unsigned long long)status.inode);
    HANDLE mutex = CreateMutexA(NULL, FALSE, name);
    if (!mutex) {
        return -1;
    }
    WaitForSingleObject(mutex, INFINITE);
    return (SystemHandle)mutex;
}

void system_unlock(SystemHandle lock)
{
    ReleaseMutex(win32_handle(lock));
    CloseHandle(win32_handle(lock));
}

int system_process_id(void)
{
    return (int)GetCurrentProcessId();
}
