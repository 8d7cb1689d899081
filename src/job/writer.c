#include "job/writer.h"

#include <sys/stat.h>

#include "base/path.h"
#include "base/random.h"
#include "base/version.h"
#include "base/words.h"
#include "job/commit.h"

struct Writer {
    WriterOptions options;
    Arena *arena;
    pthread_mutex_t lock;
    WordSet paths;       /* claimed so far */
    const Input **reads; /* the inputs, hashed by inode */
    size_t read_slots;
};

Writer *writer_new(Arena *arena, WriterOptions options)
{
    Writer *writer = ARENA_NEW(arena, Writer);
    *writer = (Writer){options,
                       arena,
                       PTHREAD_MUTEX_INITIALIZER,
                       {.arena = arena, .any_case = true},
                       NULL,
                       2 * (size_t)options.inputs->count + 1};
    writer->reads = ARENA_ARRAY(arena, const Input *, writer->read_slots);
    for (int i = 0; i < options.inputs->count; i++) {
        const Input *input = &options.inputs->items[i];
        if (input->status.kind != FILE_MISSING) {
            size_t at = mix_bits((uint32_t)input->status.inode) % writer->read_slots;
            while (writer->reads[at]) {
                at = (at + 1) % writer->read_slots;
            }
            writer->reads[at] = input;
        }
    }
    return writer;
}

static bool is_input(const Writer *writer, FileStatus status)
{
    size_t at = mix_bits((uint32_t)status.inode) % writer->read_slots;
    while (writer->reads[at] && !file_is_same(writer->reads[at]->status, status)) {
        at = (at + 1) % writer->read_slots;
    }
    return writer->reads[at] != NULL;
}

bool writer_claim(Writer *writer, const char *path, Error *error)
{
    const char *key = path_tidy(writer->arena, path);
    pthread_mutex_lock(&writer->lock);
    bool taken = word_set_add(&writer->paths, key) != NULL;
    pthread_mutex_unlock(&writer->lock);
    if (taken) {
        return FAIL_AS(error, ERROR_REFUSED, "%s: two outputs of this run have this name", path);
    }
    FileStatus status = file_status(path);
    return status.kind != FILE_PLAIN || !is_input(writer, status) ||
           FAIL_AS(error, ERROR_REFUSED,
                   "%s: this run reads it, so it is never replaced; choose "
                   "another name or folder",
                   path);
}

static bool check_target(Writer *writer, Target *target, const char *mark, Error *error)
{
    const char *path = target->path;
    struct stat status;
    if (!writer_claim(writer, path, error)) {
        return false;
    }
    target->exists = lstat(path, &status) == 0;
    if (!target->exists) {
        return true;
    }
    if (!S_ISREG(status.st_mode) && !S_ISLNK(status.st_mode)) {
        return FAIL_AS(error, ERROR_REFUSED, "%s: a folder or a special file is in the way", path);
    }
    return writer->options.force || (S_ISREG(status.st_mode) && file_has_mark(path, mark)) ||
           FAIL_AS(error, ERROR_REFUSED,
                   "%s: pixloom did not write this %s; move it, or replace it "
                   "with --force",
                   path, S_ISREG(status.st_mode) ? "file" : "link");
}

/* Every part of `name` must be a plain name, and every folder on its way a real one. */
static bool check_way(const char *folder, const char *name, Arena *scratch, Error *error)
{
    for (const char *part = name;; part++) {
        size_t length = strcspn(part, "/");
        if (length <= 2 && strspn(part, ".") == length) {
            return FAIL_AS(error, ERROR_REFUSED, "\"%s\" is no path within the output folder",
                           name);
        }
        part += length;
        if (!*part) {
            return true;
        }
        struct stat status;
        const char *path =
            path_join(scratch, folder, string_slice(scratch, name, (size_t)(part - name)));
        if (lstat(path, &status) == 0 && !S_ISDIR(status.st_mode)) {
            return FAIL_AS(error, ERROR_REFUSED,
                           "%s: a file or a link stands where a folder is needed", path);
        }
    }
}

bool writer_write(Writer *writer, const char *folder, const char *subfolder, OutputFiles files,
                  Arena *scratch, Error *error)
{
    Target *targets = ARENA_ARRAY(scratch, Target, files.count);
    for (int i = 0; i < files.count; i++) {
        const char *name = path_join(scratch, subfolder, files.items[i].name);
        targets[i] = (Target){path_join(scratch, folder, name), files.items[i].bytes, false};
        if (!check_way(folder, name, scratch, error) ||
            !check_target(writer, &targets[i], OUTPUT_MARK, error)) {
            return false;
        }
    }
    return writer->options.dry_run ||
           commit_files(writer->options.gate, folder, targets, files.count, scratch, error);
}

bool writer_write_path(Writer *writer, const char *path, Bytes bytes, const char *mark,
                       Arena *scratch, Error *error)
{
    Target target = {path, bytes, false};
    return check_target(writer, &target, mark, error) &&
           (writer->options.dry_run ||
            commit_files(writer->options.gate, "", &target, 1, scratch, error));
}
