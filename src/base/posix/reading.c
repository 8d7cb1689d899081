#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/path.h"
#include "base/system.h"

#if defined(__APPLE__)
#define st_ctim st_ctimespec
#endif

bool system_has_drives(void)
{
    return false;
}

const char *system_reason(void)
{
    return strerror(errno);
}

static FileStatus status_at(int folder, const char *path, int flags)
{
    struct stat status;
    if (fstatat(folder, path, &status, flags) != 0) {
        return (FileStatus){.kind = FILE_MISSING};
    }
    return (FileStatus){
        .kind = S_ISREG(status.st_mode)   ? FILE_PLAIN
                : S_ISDIR(status.st_mode) ? FILE_FOLDER
                : S_ISLNK(status.st_mode) ? FILE_LINK
                                          : FILE_SPECIAL,
        .device = (uint64_t)status.st_dev,
        .inode = (uint64_t)status.st_ino,
        .size = status.st_size,
        .changed_ns = (int64_t)status.st_ctim.tv_sec * 1000000000 + status.st_ctim.tv_nsec,
    };
}

FileStatus system_status(const char *path, bool follows_link)
{
    return status_at(AT_FDCWD, path, follows_link ? 0 : AT_SYMLINK_NOFOLLOW);
}

const char *system_real_path(Arena *arena, const char *path)
{
    char real[PATH_MAX];
    return realpath(path, real) ? string_copy(arena, real) : NULL;
}

const char *system_working_folder(Arena *arena)
{
    char path[PATH_MAX];
    return getcwd(path, sizeof path) ? string_copy(arena, path) : "/";
}

SystemFolder *system_folder_open(const char *path)
{
    return (SystemFolder *)opendir(path);
}

const char *system_folder_next(SystemFolder *folder)
{
    const struct dirent *entry = readdir((DIR *)folder);
    return entry ? entry->d_name : NULL;
}

FileStatus system_folder_status(SystemFolder *folder, const char *path)
{
    return status_at(dirfd((DIR *)folder), path_name(path), 0);
}

void system_folder_close(SystemFolder *folder)
{
    closedir((DIR *)folder);
}

SystemHandle system_open(const char *path, uint64_t *size)
{
    int file = path ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    struct stat status;
    bool is_plain = file >= 0 && fstat(file, &status) == 0 && S_ISREG(status.st_mode);
    *size = is_plain ? (uint64_t)status.st_size : 0;
    return file;
}

ptrdiff_t system_read(SystemHandle file, void *buffer, size_t size)
{
    return read((int)file, buffer, size);
}

void system_close(SystemHandle file)
{
    close((int)file);
}

size_t system_peek(const char *path, uint8_t *buffer, size_t size)
{
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) {
        return 0;
    }
    ssize_t got = pread(file, buffer, size, 0);
    close(file);
    return got > 0 ? (size_t)got : 0;
}
