#pragma once

#include <stdint.h>

typedef enum {
    FILE_MISSING,
    FILE_PLAIN,
    FILE_FOLDER,
    FILE_SPECIAL,
    FILE_LINK /* only from file_own_status() */
} FileKind;

/* What tells one file from another under any name, and a saved file from its last state. */
typedef struct {
    FileKind kind;
    uint64_t device, inode;
    int64_t size, changed_ns;
} FileStatus;
