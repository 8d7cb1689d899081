#include "codec/sprite_file.h"

#include "base/limits.h"

bool sprite_file_add_frame(SpriteFile *file, Arena *arena, SpriteFrame frame, Error *error)
{
    if (!format_check_size(frame.width, frame.height, error)) {
        return false;
    }
    file->pixels += (int64_t)frame.width * frame.height;
    if (file->frame_count == FRAME_COUNT_MAX || file->pixels > SHEET_PIXELS_MAX) {
        return FAIL_AS(error, ERROR_LIMIT, "its frames pass the limit of %d frames or %d pixels",
                       FRAME_COUNT_MAX, SHEET_PIXELS_MAX);
    }
    *ARENA_PUSH(arena, file->frames, file->frame_count) = frame;
    return true;
}
