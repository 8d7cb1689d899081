#include "base/file.h"

#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "base/system.h"
#include "base/words.h"

FileStatus file_status(const char *path)
{
    return system_status(path_or_dot(path), true);
}

FileStatus file_own_status(const char *path)
{
    return system_status(path_or_dot(path), false);
}

bool file_is_same(FileStatus a, FileStatus b)
{
    return a.kind != FILE_MISSING && a.kind == b.kind && a.device == b.device && a.inode == b.inode;
}

bool file_is_unchanged(FileStatus then, FileStatus now)
{
    return then.kind == FILE_MISSING ? now.kind == FILE_MISSING
                                     : file_is_same(then, now) && then.size == now.size &&
                                           then.changed_ns == now.changed_ns;
}

static bool is_dots(const char *name)
{
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0;
}

FileNames file_list(Arena *arena, const char *folder)
{
    FileNames names = {0};
    SystemFolder *opened = system_folder_open(path_or_dot(folder));
    if (opened) {
        for (const char *name; (name = system_folder_next(opened));) {
            if (!is_dots(name)) {
                *ARENA_PUSH(arena, names.items, names.count) = string_copy(arena, name);
            }
        }
        system_folder_close(opened);
    }
    return names;
}

void inputs_record(Inputs *inputs, const char *path, FileStatus status)
{
    if (inputs) {
        *ARENA_PUSH(inputs->arena, inputs->items, inputs->count) =
            (Input){path_or_dot(path), status};
    }
}

FileStatus inputs_add(Inputs *inputs, const char *path)
{
    FileStatus status = file_status(path);
    inputs_record(inputs, path, status);
    return status;
}

static bool read_all(Arena *arena, SystemHandle file, uint64_t expected, size_t limit, Bytes *bytes,
                     Error *error)
{
    Text text = {.arena = arena};
    if (expected <= limit) {
        text.capacity = expected ? (size_t)expected + 2 : 4096;
        text.chars = ARENA_ARRAY(arena, char, text.capacity);
    }
    while (expected <= limit && text.length <= limit) {
        text_reserve(&text, 1);
        ptrdiff_t got =
            system_read(file, text.chars + text.length, text.capacity - text.length - 1);
        if (got < 0) {
            return FAIL(error, "cannot read: %s", system_reason());
        }
        text.length += (size_t)got;
        if (got == 0 || text.length == expected) {
            *bytes = text_bytes(&text);
            return true;
        }
    }
    return FAIL_AS(error, ERROR_LIMIT, "larger than the limit of %zu MiB", limit >> 20);
}

bool file_read(Arena *arena, const char *path, size_t limit, Bytes *bytes, Error *error)
{
    uint64_t size = 0;
    SystemHandle file = system_open(path, &size);
    bool ok = file < 0 ? FAIL(error, "cannot read: %s", system_reason())
                       : read_all(arena, file, size, limit, bytes, error);
    if (path && file >= 0) {
        system_close(file);
    }
    return ok || FAIL_IN(error, "%s", path ? path : "standard input");
}

Bytes file_peek(const char *path, uint8_t *buffer, size_t size)
{
    return (Bytes){buffer, system_peek(path, buffer, size)};
}

bool file_as_text(Bytes bytes, const char **text, Error *error)
{
    if (memchr(bytes.data, 0, bytes.size)) {
        return FAIL(error, "this is UTF-16 or binary data; save it as UTF-8 text");
    }
    *text = (const char *)bytes.data + (bytes_start_with(bytes, "\xef\xbb\xbf") ? 3 : 0);
    return true;
}

typedef struct {
    Arena *arena;
    FileSearch search;
    FoundFiles *found;
    size_t root_length;
    Error *error;
} FolderWalk;

/* The folders from the current one up to the root, to notice a link that leads back. */
typedef struct Trail {
    const struct Trail *parent;
    FileStatus status;
} Trail;

static bool is_on_trail(const Trail *trail, FileStatus status)
{
    return trail && (file_is_same(trail->status, status) || is_on_trail(trail->parent, status));
}

static void add_found(const FolderWalk *walk, const char *path, FileStatus status)
{
    const char *relative = path + walk->root_length;
    *ARENA_PUSH(walk->arena, walk->found->items, walk->found->count) =
        (FoundFile){path, relative + (relative[0] == '/')};
    inputs_record(walk->search.inputs, path, status);
}

/* `pattern` is what is left of a glob, or NULL to take everything below. The walk is our own,
 * not glob(3), because each folder that it opens belongs in the depfile. */
static bool walk_folder(const FolderWalk *walk, const char *path, const char *pattern,
                        const Trail *trail)
{
    /* A part of two stars stands for any number of folders, none included. */
    bool any_depth = pattern && strncmp(pattern, "**/", 3) == 0;
    if (any_depth && !walk_folder(walk, path, pattern + 3, trail)) {
        return false;
    }
    SystemFolder *folder = system_folder_open(path_or_dot(path));
    if (!folder) {
        return FAIL(walk->error, "%s: cannot read: %s", path_or_dot(path), system_reason());
    }
    inputs_record(walk->search.inputs, path, trail->status);
    const char *slash = pattern ? strchr(pattern, '/') : NULL;
    const char *part =
        slash ? string_slice(walk->arena, pattern, (size_t)(slash - pattern)) : pattern;
    const char *rest = any_depth ? pattern : slash && slash[1] ? slash + 1 : NULL;
    bool ok = true;
    for (const char *name; ok && (name = system_folder_next(folder));) {
        if (is_dots(name) || (part ? !system_matches(part, name, GLOB_NAME)
                                   : !!strchr(walk->search.hidden, name[0]))) {
            continue;
        }
        const char *child_path = path_join(walk->arena, path, string_copy(walk->arena, name));
        Trail child = {trail, system_folder_status(folder, child_path)};
        if (child.status.kind == FILE_FOLDER) {
            if ((!part || slash) && !file_is_same(child.status, walk->search.skip_folder) &&
                !is_on_trail(trail, child.status)) {
                ok = walk_folder(walk, child_path, rest, &child);
            }
        } else if (!slash && child.status.kind != FILE_SPECIAL &&
                   word_ends_with(name, walk->search.suffix)) {
            add_found(walk, child_path, child.status);
        }
    }
    system_folder_close(folder);
    return ok;
}

static int compare_found(const void *a, const void *b)
{
    return word_compare_naturally(((const FoundFile *)a)->relative,
                                  ((const FoundFile *)b)->relative);
}

bool file_glob(Arena *arena, const char *folder, const char *pattern, FileSearch search,
               FoundFiles *found, Error *error)
{
    if (pattern) {
        const char *plain = string_slice(arena, pattern, strcspn(pattern, "*?["));
        folder = path_join(arena, folder, path_folder(arena, plain));
        pattern += path_name(plain) - plain;
    }
    *found = (FoundFiles){0};
    FolderWalk walk = {arena, search, found, strlen(folder), error};
    if (!walk_folder(&walk, folder, pattern, &(Trail){NULL, file_status(folder)})) {
        return false;
    }
    if (found->count > 1) {
        qsort(found->items, (size_t)found->count, sizeof *found->items, compare_found);
    }
    return true;
}

bool file_search(Arena *arena, const char *folder, FileSearch search, FoundFiles *found,
                 Error *error)
{
    return file_glob(arena, folder, NULL, search, found, error);
}
