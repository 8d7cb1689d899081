#include "job/commit.h"

#include <errno.h>
#include <string.h>

#include "base/path.h"
#include "base/system.h"

typedef struct {
    const char *temporary, *backup;
    char *folder; /* a removed file's path, which is cut back to each of its folders */
    bool written, backed_up, placed;
    bool lost_folder; /* another run removed it along with its stale files */
} CommitStep;

static bool fail_to_write(const char *path, Error *error)
{
    return FAIL_AS(error, ERROR_SYSTEM, "%s: cannot write: %s", path, system_reason());
}

static bool make_folder(const char *folder, Arena *scratch, Error *error)
{
    if (!folder[0] || system_make_folder(folder)) {
        return true;
    }
    if (errno == ENOENT && folder[system_root_length(folder)] &&
        !make_folder(path_folder(scratch, folder), scratch, error)) {
        return false;
    }
    return system_make_folder(folder) || fail_to_write(folder, error);
}

static bool write_temporary(const Target *target, CommitStep *step, Error *error)
{
    system_remove(step->temporary); /* left by a killed run that had our process id */
    step->written = true;
    bool ok = system_write_new(step->temporary, target->bytes);
    step->lost_folder = !ok && errno == ENOENT;
    return ok || fail_to_write(target->path, error);
}

static bool exists(const Target *target)
{
    return target->seen.kind != FILE_MISSING;
}

static bool has_changed(const Commit *commit)
{
    bool changed = false;
    for (int i = 0; commit->verifies && !changed && i < commit->count; i++) {
        const Target *target = &commit->targets[i];
        changed = !file_is_unchanged(target->seen, file_own_status(target->path));
    }
    return changed;
}

/* So that a file which an editor holds stops the commit before it has changed any other. */
static bool await_all(const Commit *commit, Error *error)
{
    for (int i = 0; i < commit->count; i++) {
        const Target *target = &commit->targets[i];
        if (target->action != ACTION_KEEP && exists(target) && !system_await_file(target->path)) {
            return fail_to_write(target->path, error);
        }
    }
    return true;
}

/* An old file keeps a second name until all are placed, where the file system has links. */
static bool place_all(const Commit *commit, CommitStep *steps, int last, Error *error)
{
    for (int i = 0; i <= last; i++) {
        const Target *target = &commit->targets[i];
        if (target->action != ACTION_WRITE) {
            continue;
        }
        steps[i].backed_up =
            exists(target) && i < last && system_link(target->path, steps[i].backup);
        if (!system_rename(steps[i].temporary, target->path)) {
            return fail_to_write(target->path, error);
        }
        steps[i].placed = true;
    }
    return true;
}

/* A sheet's JSON names its owner, so the caller puts it last, to go only after the rest. */
static bool remove_all(const Commit *commit, const CommitStep *steps, Error *error)
{
    size_t kept = strlen(commit->folder);
    for (int i = 0; i < commit->count; i++) {
        const Target *target = &commit->targets[i];
        if (target->action != ACTION_REMOVE) {
            continue;
        }
        if (!system_remove(target->path) && errno != ENOENT) {
            return FAIL_AS(error, ERROR_SYSTEM, "%s: cannot remove: %s", target->path,
                           system_reason());
        }
        for (char *slash;
             (slash = strrchr(steps[i].folder + kept, '/')) && slash > steps[i].folder + kept;) {
            *slash = '\0';
            system_remove_folder(steps[i].folder);
        }
    }
    return true;
}

static void clean_up(const Target *target, const CommitStep *step, bool undo)
{
    if (step->written && !step->placed) {
        system_remove(step->temporary);
    }
    if (undo && step->placed && step->backed_up) {
        system_rename(step->backup, target->path);
    } else if (undo && step->placed && !exists(target)) {
        system_remove(target->path);
    } else if (step->backed_up) {
        system_remove(step->backup);
    }
}

/* Sets `*last` to the last target that is written, or -1. */
static bool prepare(const Commit *commit, CommitStep *steps, int *last, Arena *scratch,
                    Error *error)
{
    const char *made = NULL;
    *last = -1;
    for (int i = 0; i < commit->count; i++) {
        const Target *target = &commit->targets[i];
        if (target->action == ACTION_REMOVE) {
            steps[i].folder = string_copy(scratch, target->path);
        }
        if (target->action != ACTION_WRITE) {
            continue;
        }
        const char *parent = path_folder(scratch, target->path);
        if (!exists(target) && (!made || strcmp(made, parent) != 0) &&
            !make_folder(parent, scratch, error)) {
            return false;
        }
        made = parent;
        /* A step's address tells it from every other that this process has under way. */
        const char *name =
            string_printf(scratch, ".pixloom-%d-%p", system_process_id(), (void *)&steps[i]);
        steps[i].temporary = path_join(scratch, parent, name);
        steps[i].backup = string_printf(scratch, "%s-old", steps[i].temporary);
        *last = i;
    }
    return true;
}

bool commit_files(Gate *gate, Commit *commit, Arena *scratch, Error *error)
{
    CommitStep *steps = ARENA_ARRAY(scratch, CommitStep, commit->count);
    int last = -1;
    if (!prepare(commit, steps, &last, scratch, error)) {
        return false;
    }

    /* Nothing inside the gate allocates, since running out of memory waits for the gate. */
    gate_enter(gate);
    bool ok = true;
    bool lost_folder = false;
    for (int i = 0; ok && i <= last; i++) {
        ok = commit->targets[i].action != ACTION_WRITE ||
             (write_temporary(&commit->targets[i], &steps[i], error) &&
              (!gate->closed || FAIL_AS(error, ERROR_SYSTEM, "interrupted")));
        lost_folder |= steps[i].lost_folder;
    }
    ok = ok && await_all(commit, error);
    SystemHandle lock = ok ? system_lock(path_or_dot(commit->folder)) : -1;
    commit->raced = ok ? has_changed(commit) : lost_folder && commit->verifies;
    bool placed = ok && !commit->raced && place_all(commit, steps, last, error);
    ok = commit->raced || (placed && remove_all(commit, steps, error));
    if (lock >= 0) {
        system_unlock(lock);
    }
    for (int i = 0; i <= last; i++) {
        clean_up(&commit->targets[i], &steps[i], !placed);
    }
    gate_leave(gate);
    return ok;
}

bool commit_touch(const char *path, Arena *scratch, Error *error)
{
    return make_folder(path_folder(scratch, path), scratch, error) &&
           (system_touch(path) || fail_to_write(path, error));
}
