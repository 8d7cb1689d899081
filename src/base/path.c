#include "base/path.h"

#include <ctype.h>
#include <string.h>

#include "base/system.h"
#include "base/words.h"

const char *path_join(Arena *arena, const char *folder, const char *name)
{
    size_t length = strlen(folder);
    if (length == 0 || system_root_length(name)) {
        return name;
    }
    size_t size = strlen(name) + 1;
    char *path = memcpy(ARENA_ARRAY(arena, char, length + 1 + size), folder, length + 1);
    if (path[length - 1] != '/' && name[0]) {
        path[length++] = '/';
    }
    memcpy(path + length, name, size);
    return path;
}

const char *path_folder(Arena *arena, const char *path)
{
    size_t length = (size_t)(path_name(path) - path);
    return string_slice(arena, path, length > system_root_length(path) ? length - 1 : length);
}

const char *path_name(const char *path)
{
    path += system_root_length(path);
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_without_extension(Arena *arena, const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? string_slice(arena, path, (size_t)(dot - path)) : path;
}

const char *path_or_dot(const char *folder)
{
    return folder[0] ? folder : ".";
}

const char *path_tidy(Arena *arena, const char *path)
{
    char *tidy = ARENA_ARRAY(arena, char, strlen(path) + 1);
    size_t root = system_root_length(path);
    char *end = (char *)memcpy(tidy, path, root) + root;
    for (const char *at = path + root; *at; at++) {
        bool starts_part = at == path || at[-1] == '/';
        bool is_idle = at[0] == '/' ? end == tidy || end[-1] == '/'
                                    : starts_part && at[0] == '.' && at[1] == '/';
        if (!is_idle) {
            *end++ = *at;
        }
    }
    return tidy;
}

const char *path_absolute(Arena *arena, const char *working, const char *path)
{
    size_t root = system_root_length(path);
    /* A lone slash stands for the root of the working folder's drive. */
    const char *result =
        root == 0   ? working
        : root == 1 ? string_slice(arena, working, system_root_length(working))
                    : string_printf(arena, "%.*s/", (int)root - (path[root - 1] == '/'), path);
    for (path += root; *path;) {
        size_t length = strcspn(path, "/");
        const char *part = string_slice(arena, path, length);
        if (strcmp(part, "..") == 0) {
            result = path_folder(arena, result);
        } else if (length && strcmp(part, ".") != 0) {
            result = path_join(arena, result, part);
        }
        path += length + (path[length] == '/');
    }
    return result;
}

const char *path_shared_folder(Arena *arena, const char *folder, const char *path)
{
    while (path_name(folder)[0] && !path_is_within(folder, path)) {
        folder = path_folder(arena, folder);
    }
    return folder;
}

bool path_is_within(const char *folder, const char *path)
{
    size_t length = strlen(folder);
    return !length || (system_paths_agree(folder, path, length) &&
                       (folder[length - 1] == '/' || path[length] == '/' || !path[length]));
}

const char *path_below(const char *folder, const char *path)
{
    if (!folder[0] || !path_is_within(folder, path)) {
        return path;
    }
    path += strlen(folder);
    return path + strspn(path, "/");
}

bool path_ends_with(const char *path, const char *tail)
{
    size_t length = strlen(path);
    size_t size = strlen(tail);
    return !size || (length >= size && strcmp(path + length - size, tail) == 0 &&
                     (length == size || path[length - size - 1] == '/'));
}

bool path_is_device(const char *path)
{
    static const char *const devices[] = {"con", "prn", "aux", "nul", NULL};
    static const char *const ports[] = {"com", "lpt", NULL};
    size_t length = strcspn(path, "./");
    if (length != 3 && !(length == 4 && isdigit((uint8_t)path[3]))) {
        return false;
    }
    char letters[] = {path[0], path[1], path[2], '\0'};
    return word_find(length == 3 ? devices : ports, letters) >= 0;
}
