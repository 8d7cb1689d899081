/* The zlib streams that PNG and Aseprite files hold. */
#pragma once

#include "base/text.h"

typedef enum {
    DEFLATE_FASTEST = 1,
    /* On pixel art, level 4 is as small as zlib's default in a quarter of the time. Level 12
     * saves another sixth and takes forty times as long. */
    DEFLATE_DEFAULT = 4,
    DEFLATE_SMALLEST = 12,
} DeflateLevel;

Bytes deflate_bytes(Arena *arena, Bytes plain, DeflateLevel level);
