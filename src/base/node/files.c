/* The part of base/system.h that needs C's structs or arenas. ports/npm/files.js has the rest,
 * and the node_ functions. */
#include <errno.h>
#include <stdlib.h>

#include "base/system.h"

/* Fills in a device, an inode, a size and a time, and returns a FileKind. */
int node_status(const char *path, bool follows_link, uint64_t numbers[4]);

/* These three return memory from malloc(), or NULL. */
char *node_real_path(const char *path);
char *node_working_folder(void);
/* Each name ends with a NUL, and an empty one ends the list. */
char *node_list(const char *folder);

bool node_write_new(const char *path, const uint8_t *data, size_t size);

struct SystemFolder {
    char *names;
    const char *next;
};

const char *system_reason(void)
{
    return errno == EBUSY && system_has_drives() ? "it is open in another program"
                                                 : strerror(errno);
}

FileStatus system_status(const char *path, bool follows_link)
{
    uint64_t numbers[4] = {0};
    FileKind kind = (FileKind)node_status(path, follows_link, numbers);
    return (FileStatus){.kind = kind,
                        .device = numbers[0],
                        .inode = numbers[1],
                        .size = (int64_t)numbers[2],
                        .changed_ns = (int64_t)numbers[3]};
}

static const char *adopt(Arena *arena, char *text)
{
    const char *copy = text ? string_copy(arena, text) : NULL;
    free(text);
    return copy;
}

const char *system_real_path(Arena *arena, const char *path)
{
    const char *real = adopt(arena, node_real_path(path));
    return real ? system_path(arena, real) : NULL;
}

const char *system_working_folder(Arena *arena)
{
    const char *folder = adopt(arena, node_working_folder());
    return folder ? system_path(arena, folder) : "/";
}

SystemFolder *system_folder_open(const char *path)
{
    char *names = node_list(path);
    if (!names) {
        return NULL;
    }
    SystemFolder *folder = memory_required(malloc(sizeof *folder));
    *folder = (SystemFolder){names, names};
    return folder;
}

const char *system_folder_next(SystemFolder *folder)
{
    const char *name = folder->next;
    if (!name[0]) {
        return NULL;
    }
    folder->next += strlen(name) + 1;
    return name;
}

FileStatus system_folder_status(SystemFolder *folder, const char *path)
{
    (void)folder;
    return system_status(path, true);
}

void system_folder_close(SystemFolder *folder)
{
    free(folder->names);
    free(folder);
}

bool system_write_new(const char *path, Bytes bytes)
{
    return node_write_new(path, bytes.data, bytes.size);
}
