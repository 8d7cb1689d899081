/* The rules of paths. One WebAssembly file runs on every system, so they are chosen at run time. */
#include <ctype.h>
#include <strings.h>

#include "base/path.h"
#include "base/system.h"

static bool has_drive(const char *path)
{
    return isalpha((uint8_t)path[0]) && path[1] == ':';
}

const char *system_path(Arena *arena, const char *typed)
{
    if (!system_has_drives()) {
        return typed;
    }
    char *path = string_copy(arena, typed);
    for (char *at = path; *at; at++) {
        /* Windows reads the end of "my art\" as an escaped quote, which no name can hold. */
        if (*at == '\\' || (*at == '"' && !at[1])) {
            *at = '/';
        }
    }
    if (strncmp(path, "//?/UNC/", strlen("//?/UNC/")) == 0) {
        path += strlen("//?/UN");
        path[0] = '/';
    } else if (strncmp(path, "//?/", strlen("//?/")) == 0 && has_drive(path + strlen("//?/"))) {
        path += strlen("//?/");
    }
    /* "D:art" starts from the working folder of that drive. */
    const char *start = has_drive(path) && path[2] != '/'
                            ? system_real_path(arena, string_slice(arena, path, 2))
                            : NULL;
    return start ? path_join(arena, start, path + 2) : path;
}

size_t system_root_length(const char *path)
{
    if (path[0] != '/') {
        return has_drive(path) && path[2] == '/' && system_has_drives() ? strlen("C:/") : 0;
    }
    if (path[1] != '/' || !path[2] || path[2] == '/' || !system_has_drives()) {
        return 1;
    }
    size_t length = strlen("//");
    for (int part = 0; part < 2; part++) { /* the server and the share */
        length += strcspn(path + length, "/");
        length += path[length] == '/';
    }
    return length;
}

bool system_paths_agree(const char *a, const char *b, size_t length)
{
    return (system_has_drives() ? strncasecmp(a, b, length) : strncmp(a, b, length)) == 0;
}

const char *system_path_fault(const char *path)
{
    path += system_root_length(path);
    while (*path && system_has_drives()) {
        size_t length = strcspn(path, "/");
        for (size_t i = 0; i < length; i++) {
            if ((uint8_t)path[i] < ' ' || strchr("<>:\"\\|?*", path[i])) {
                return "Windows allows none of < > : \" \\ | ? * in a name; choose another";
            }
        }
        if (path_is_device(path)) {
            return "Windows keeps the names con, prn, aux, nul, com1 and lpt1 and their like for "
                   "devices; choose another";
        }
        bool is_dots = length <= 2 && strspn(path, ".") == length;
        if (!is_dots && strchr(". ", path[length - 1])) {
            return "Windows allows no dot or space at the end of a name; choose another";
        }
        path += length + (path[length] == '/');
    }
    return NULL;
}
