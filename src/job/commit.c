#include "job/commit.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/path.h"

typedef struct {
    const char *temporary, *backup;
    bool written, backed_up, placed;
} Step;

static bool fail_to_write(const char *path, Error *error)
{
    return FAIL_AS(error, ERROR_SYSTEM, "%s: cannot write: %s", path, strerror(errno));
}

static bool make_folder(const char *folder, Arena *scratch, Error *error)
{
    if (!folder[0] || mkdir(folder, 0777) == 0 || errno == EEXIST) {
        return true;
    }
    if (errno == ENOENT && !make_folder(path_folder(scratch, folder), scratch, error)) {
        return false;
    }
    return mkdir(folder, 0777) == 0 || errno == EEXIST || fail_to_write(folder, error);
}

static bool write_temporary(const Target *target, Step *step, Error *error)
{
    unlink(step->temporary); /* left by a killed run that had our process id */
    int file = open(step->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    step->written = file >= 0;
    bool ok = step->written || fail_to_write(target->path, error);
    for (size_t done = 0; ok && done < target->bytes.size;) {
        ssize_t size = write(file, target->bytes.data + done, target->bytes.size - done);
        ok = size > 0 || fail_to_write(target->path, error);
        done += (size_t)size;
    }
    if (step->written && close(file) != 0 && ok) {
        return fail_to_write(target->path, error);
    }
    return ok;
}

/* An old file keeps a second name until all are placed, where the file system has links. */
static bool place_all(const Target *targets, Step *steps, int count, Error *error)
{
    for (int i = 0; i < count; i++) {
        steps[i].backed_up = targets[i].exists && i + 1 < count &&
                             linkat(AT_FDCWD, targets[i].path, AT_FDCWD, steps[i].backup, 0) == 0;
        if (rename(steps[i].temporary, targets[i].path) != 0) {
            return fail_to_write(targets[i].path, error);
        }
        steps[i].placed = true;
    }
    return true;
}

static void clean_up(const Target *target, const Step *step, bool undo)
{
    if (step->written && !step->placed) {
        unlink(step->temporary);
    }
    if (undo && step->placed && step->backed_up) {
        rename(step->backup, target->path);
    } else if (undo && step->placed && !target->exists) {
        unlink(target->path);
    } else if (step->backed_up) {
        unlink(step->backup);
    }
}

bool commit_files(Gate *gate, const char *folder, const Target *targets, int count, Arena *scratch,
                  Error *error)
{
    Step *steps = ARENA_ARRAY(scratch, Step, count);
    const char *made = NULL;
    for (int i = 0; i < count; i++) {
        const char *parent = path_folder(scratch, targets[i].path);
        if (!targets[i].exists && (!made || strcmp(made, parent) != 0) &&
            !make_folder(parent, scratch, error)) {
            return false;
        }
        made = parent;
        /* A step's address tells it from every other that this process has under way. */
        const char *name =
            string_printf(scratch, ".pixloom-%d-%p", (int)getpid(), (void *)&steps[i]);
        steps[i].temporary = path_join(scratch, parent, name);
        steps[i].backup = string_printf(scratch, "%s-old", steps[i].temporary);
    }

    /* Nothing inside the gate allocates, since running out of memory waits for the gate. */
    gate_enter(gate);
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        ok = write_temporary(&targets[i], &steps[i], error) &&
             (!gate->closed || FAIL_AS(error, ERROR_SYSTEM, "interrupted"));
    }
    int lock = ok && count > 1 ? open(path_or_dot(folder), O_RDONLY | O_CLOEXEC) : -1;
    if (lock >= 0) {
        flock(lock, LOCK_EX);
    }
    ok = ok && place_all(targets, steps, count, error);
    if (lock >= 0) {
        close(lock);
    }
    for (int i = 0; i < count; i++) {
        clean_up(&targets[i], &steps[i], !ok);
    }
    gate_leave(gate);
    return ok;
}

bool commit_touch(const char *path, Arena *scratch, Error *error)
{
    if (!make_folder(path_folder(scratch, path), scratch, error)) {
        return false;
    }
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    bool ok = (file >= 0 && futimens(file, NULL) == 0) || fail_to_write(path, error);
    if (file >= 0) {
        close(file);
    }
    return ok;
}

void commit_outdate(const char *path)
{
    static const struct timespec long_ago[2] = {{.tv_sec = 1}, {.tv_sec = 1}};
    utimensat(AT_FDCWD, path, long_ago, 0);
}
