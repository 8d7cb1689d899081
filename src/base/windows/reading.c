#include <errno.h>
#include <stdlib.h>
#include <wchar.h>

#include "base/path.h"
#include "base/windows/win32.h"

enum {
    UTF8_PER_WIDE = 3,
    NS_PER_TICK = 100
};

struct SystemFolder {
    HANDLE search;
    WIN32_FIND_DATAW entry;
    bool is_unread; /* `entry` is the first, which opening the search found */
    char name[MAX_PATH * UTF8_PER_WIDE];
};

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

/* A symbolic link or a junction. A file that OneDrive keeps is a reparse point too, but no link. */
static bool is_link(HANDLE file, DWORD attributes)
{
    FILE_ATTRIBUTE_TAG_INFO tag;
    return (attributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           (!GetFileInformationByHandleEx(file, FileAttributeTagInfo, &tag, sizeof tag) ||
            IsReparseTagNameSurrogate(tag.ReparseTag));
}

static FileStatus status_of(HANDLE file, bool follows_link)
{
    BY_HANDLE_FILE_INFORMATION facts;
    if (!GetFileInformationByHandle(file, &facts)) {
        return (FileStatus){.kind = FILE_SPECIAL};
    }
    /* FAT keeps no time of change, and a copy can keep its original's time of writing. */
    FILE_BASIC_INFO times = {0};
    GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times);
    uint64_t ticks = times.ChangeTime.QuadPart ? (uint64_t)times.ChangeTime.QuadPart
                                               : joined(facts.ftLastWriteTime.dwHighDateTime,
                                                        facts.ftLastWriteTime.dwLowDateTime);
    return (FileStatus){
        .kind = !follows_link && is_link(file, facts.dwFileAttributes) ? FILE_LINK
                : facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY    ? FILE_FOLDER
                                                                       : FILE_PLAIN,
        .device = facts.dwVolumeSerialNumber,
        .inode = joined(facts.nFileIndexHigh, facts.nFileIndexLow),
        .size = (int64_t)joined(facts.nFileSizeHigh, facts.nFileSizeLow),
        .changed_ns = (int64_t)(ticks * NS_PER_TICK), /* it wraps, and is only compared */
    };
}

/* Even opening a pipe would use it up. */
static bool is_device(const char *path)
{
    WidePath wide;
    return win32_path(path, &wide) && wide.is_device;
}

FileStatus system_status(const char *path, bool follows_link)
{
    if (is_device(path)) {
        return (FileStatus){.kind = FILE_SPECIAL};
    }
    DWORD flags = FILE_FLAG_BACKUP_SEMANTICS | (follows_link ? 0 : FILE_FLAG_OPEN_REPARSE_POINT);
    HANDLE file = win32_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, flags);
    if (file == INVALID_HANDLE_VALUE) {
        return (FileStatus){.kind = FILE_MISSING};
    }
    FileStatus status = status_of(file, follows_link);
    CloseHandle(file);
    return status;
}

static const char *from_wide(Arena *arena, const wchar_t *wide)
{
    char path[WIDE_PATH_MAX * UTF8_PER_WIDE];
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, sizeof path, NULL, NULL);
    return path_absolute(arena, "/", system_path(arena, path));
}

const char *system_real_path(Arena *arena, const char *path)
{
    HANDLE file = win32_open(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (file == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    WidePath real;
    DWORD length = GetFinalPathNameByHandleW(file, real.chars, WIDE_PATH_MAX, 0);
    CloseHandle(file);
    /* Some RAM disks and cloud drives cannot tell, and they have no links. */
    bool is_known = (length && length < WIDE_PATH_MAX) || win32_path(path, &real);
    return is_known ? from_wide(arena, real.chars) : NULL;
}

const char *system_working_folder(Arena *arena)
{
    WidePath working;
    return win32_path(".", &working) ? from_wide(arena, working.chars) : "/";
}

SystemFolder *system_folder_open(const char *path)
{
    WidePath pattern;
    if (!win32_path(path, &pattern)) {
        win32_fail();
        return NULL;
    }
    size_t length = wcslen(pattern.chars);
    length -= pattern.chars[length - 1] == L'\\';
    wmemcpy(pattern.chars + length, L"\\*", sizeof "\\*");
    SystemFolder *folder = memory_required(malloc(sizeof *folder));
    folder->search = FindFirstFileExW(pattern.chars, FindExInfoBasic, &folder->entry,
                                      FindExSearchNameMatch, NULL, 0);
    folder->is_unread = folder->search != INVALID_HANDLE_VALUE;
    /* An empty drive has not even a "." in it. */
    if (!folder->is_unread && GetLastError() != ERROR_FILE_NOT_FOUND) {
        win32_fail();
        free(folder);
        return NULL;
    }
    return folder;
}

const char *system_folder_next(SystemFolder *folder)
{
    if (folder->search == INVALID_HANDLE_VALUE ||
        (!folder->is_unread && !FindNextFileW(folder->search, &folder->entry))) {
        return NULL;
    }
    folder->is_unread = false;
    WideCharToMultiByte(CP_UTF8, 0, folder->entry.cFileName, -1, folder->name, sizeof folder->name,
                        NULL, NULL);
    return folder->name;
}

FileStatus system_folder_status(SystemFolder *folder, const char *path)
{
    (void)folder; /* its entries lack a file's identity */
    return system_status(path, true);
}

void system_folder_close(SystemFolder *folder)
{
    if (folder->search != INVALID_HANDLE_VALUE) {
        FindClose(folder->search);
    }
    free(folder);
}

SystemHandle system_open(const char *path, uint64_t *size)
{
    HANDLE file =
        path ? win32_open(path, GENERIC_READ, OPEN_EXISTING, 0) : GetStdHandle(STD_INPUT_HANDLE);
    LARGE_INTEGER bytes = {0};
    if (file == INVALID_HANDLE_VALUE) {
        win32_fail();
        errno = path && system_status(path, true).kind == FILE_FOLDER ? EISDIR : errno;
    } else if (GetFileType(file) == FILE_TYPE_DISK) {
        GetFileSizeEx(file, &bytes);
    }
    *size = (uint64_t)bytes.QuadPart;
    return (SystemHandle)file;
}

ptrdiff_t system_read(SystemHandle file, void *buffer, size_t size)
{
    DWORD got = 0;
    if (ReadFile(win32_handle(file), buffer, size < TRANSFER_MAX ? (DWORD)size : TRANSFER_MAX, &got,
                 NULL) ||
        GetLastError() == ERROR_BROKEN_PIPE) { /* which is how a pipe ends */
        return (ptrdiff_t)got;
    }
    win32_fail();
    return -1;
}

void system_close(SystemHandle file)
{
    CloseHandle(win32_handle(file));
}

size_t system_peek(const char *path, uint8_t *buffer, size_t size)
{
    uint64_t whole = 0;
    SystemHandle file = is_device(path) ? -1 : system_open(path, &whole);
    ptrdiff_t got = whole ? system_read(file, buffer, size) : 0;
    if (file >= 0) {
        system_close(file);
    }
    return got > 0 ? (size_t)got : 0;
}
