/* What the targets for art files share: a file is opened, timed and, if it is small, decoded. */
#pragma once

#include "codec/sprite_read.h"
#include "fuzz/fuzz.h"
#include "job/timeline.h"

enum {
    PIXELS_MAX = 1 << 18
};

static inline void look_at(void *context, int frame, const Canvas *picture)
{
    const SpriteFile *file = context;
    if (picture->width != file->frames[frame].width ||
        picture->height != file->frames[frame].height) {
        __builtin_trap();
    }
    canvas_bounds(picture);
}

static inline int fuzz_art(SpriteFormat format, const uint8_t *data, size_t size)
{
    if (sprite_format((Bytes){data, size}) != format) {
        return -1;
    }
    Arena *arena = arena_new();
    SpriteFile file;
    Error error;
    if (sprite_file_open(&file, arena, (Bytes){data, size}, &error) && file.pixels <= PIXELS_MAX) {
        Plan plan = {.arena = arena};
        timeline_add_file(&(Timeline){&plan, arena, .name = "art", .prefix = ""}, &file, NULL,
                          &error);
        sprite_file_decode(&file, arena, look_at, &file, &error);
    }
    arena_free(arena);
    return 0;
}
