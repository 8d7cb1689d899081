/* The input is an Aseprite file, a GIF, an animated PNG or a MagicaVoxel model: whichever its first
 * bytes say. The corpus has one of each. */
#include "fuzz/fuzz.h"
#include "job/timeline.h"

enum {
    PIXELS_MAX = 1 << 18
};

static void look_at(void *context, int frame, const Canvas *picture)
{
    const SpriteFile *file = context;
    if (picture->width != file->frames[frame].width ||
        picture->height != file->frames[frame].height) {
        __builtin_trap();
    }
    canvas_bounds(picture);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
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
