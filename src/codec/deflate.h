/* The zlib streams that PNG and Aseprite files hold. */
#pragma once

#include "base/pool.h"
#include "base/text.h"

typedef enum {
    DEFLATE_FASTEST = 1,
    /* On pixel art, level 4 is as small as zlib's default in a quarter of the time. Level 12
     * saves another sixth and takes forty times as long. */
    DEFLATE_DEFAULT = 4,
    DEFLATE_SMALLEST = 12,
} DeflateLevel;

Bytes deflate_bytes(Arena *arena, Bytes plain, DeflateLevel level);

/* Gives a part of what is to be compressed, in `work->scratch`. */
typedef Bytes DeflateSource(void *context, int part, const Workspace *work);

/* One stream of all the parts, which are compressed side by side and never all held at once. */
Bytes deflate_parts(const Workspace *work, int count, DeflateSource *source, void *context,
                    DeflateLevel level);
