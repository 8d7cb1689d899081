#include "base/path.h"

#include <string.h>

#include "base/text.h"

const char *path_join(Arena *arena, const char *folder, const char *name)
{
    size_t length = strlen(folder);
    if (length == 0 || name[0] == '/') {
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
    return string_slice(arena, path, length > 1 ? length - 1 : length);
}

const char *path_name(const char *path)
{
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
    char *end = tidy;
    for (const char *at = path; *at; at++) {
        bool starts_part = at == path || at[-1] == '/';
        bool is_idle = at[0] == '/' ? at != path && (end == tidy || end[-1] == '/')
                                    : starts_part && at[0] == '.' && at[1] == '/';
        if (!is_idle) {
            *end++ = *at;
        }
    }
    return tidy;
}

const char *path_absolute(Arena *arena, const char *working, const char *path)
{
    const char *result = path[0] == '/' ? "/" : working;
    while (*path) {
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

bool path_is_within(const char *folder, const char *path)
{
    size_t length = strlen(folder);
    return !length || (strncmp(folder, path, length) == 0 &&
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
