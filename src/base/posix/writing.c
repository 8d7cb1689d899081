#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/system.h"

/* The first failure is the one that errno keeps. */
static bool close_after(int file, bool ok)
{
    int cause = errno;
    bool closed = close(file) == 0;
    errno = ok ? errno : cause;
    return ok && closed;
}

bool system_write_new(const char *path, Bytes bytes)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    bool ok = file >= 0;
    for (size_t done = 0; ok && done < bytes.size;) {
        ssize_t size = write(file, bytes.data + done, bytes.size - done);
        ok = size > 0;
        done += (size_t)size;
    }
    return file >= 0 && close_after(file, ok);
}

bool system_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0 || errno == EEXIST;
}

void system_remove_folder(const char *path)
{
    rmdir(path);
}

bool system_await_file(const char *path)
{
    (void)path;
    return true;
}

bool system_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool system_link(const char *path, const char *second)
{
    return linkat(AT_FDCWD, path, AT_FDCWD, second, 0) == 0;
}

bool system_remove(const char *path)
{
    return unlink(path) == 0;
}

bool system_touch(const char *path)
{
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    return file >= 0 && close_after(file, futimens(file, NULL) == 0);
}

void system_outdate(const char *path)
{
    static const struct timespec long_ago[2] = {{.tv_sec = 1}, {.tv_sec = 1}};
    utimensat(AT_FDCWD, path, long_ago, 0);
}

bool system_writable_mode(const char *path, uint32_t *mode)
{
    struct stat status;
    if (stat(path, &status) != 0 || access(path, W_OK) != 0) {
        return false;
    }
    *mode = status.st_mode;
    return true;
}

void system_set_mode(const char *path, uint32_t mode)
{
    chmod(path, (mode_t)mode);
}

SystemHandle system_lock(const char *folder)
{
    int lock = open(folder, O_RDONLY | O_CLOEXEC);
    if (lock >= 0) {
        flock(lock, LOCK_EX);
    }
    return lock;
}

void system_unlock(SystemHandle lock)
{
    close((int)lock);
}

int system_process_id(void)
{
    return (int)getpid();
}
