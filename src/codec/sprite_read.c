#include "codec/sprite_read.h"

#include "codec/png_read.h"
#include "codec/readers.h"

SpriteFormat sprite_format(Bytes bytes)
{
    SpriteFormat format = format_by_signature(bytes);
    return format == FORMAT_PNG && apng_is_animated(bytes) ? FORMAT_APNG : format;
}

static bool still_open(SpriteFile *file, Arena *arena, Bytes bytes, Error *error)
{
    SpriteFrame frame = {0};
    file->parsed = arena_copy(arena, &bytes, 1, sizeof bytes);
    return pngfile_size(bytes, &frame.width, &frame.height, error) &&
           sprite_file_add_frame(file, arena, frame, error);
}

static bool still_decode(const SpriteFile *file, Arena *scratch, FrameSink *sink, void *context,
                         Error *error)
{
    Canvas picture;
    if (!pngfile_decode(scratch, *(const Bytes *)file->parsed, &picture, error)) {
        return false;
    }
    sink(context, 0, &picture);
    return true;
}

static const struct {
    SpriteOpener *open;
    SpriteDecoder *decode;
} readers[] = {
    [FORMAT_PNG] = {still_open, still_decode}, [FORMAT_APNG] = {apng_open, apng_decode},
    [FORMAT_GIF] = {gif_open, gif_decode},     [FORMAT_ASEPRITE] = {aseprite_open, aseprite_decode},
    [FORMAT_VOX] = {vox_open, vox_decode},
};

bool sprite_file_open(SpriteFile *file, Arena *arena, Bytes bytes, Error *error)
{
    *file = (SpriteFile){.format = sprite_format(bytes), .loops = true};
    if (file->format == FORMAT_UNKNOWN) {
        return FAIL(error, "this is no PNG, GIF, Aseprite or .vox file: it is %s",
                    format_describe(bytes));
    }
    return readers[file->format].open(file, arena, bytes, error) &&
           (file->frame_count > 0 || FAIL(error, "damaged: it has no frames"));
}

bool sprite_file_decode(const SpriteFile *file, Arena *scratch, FrameSink *sink, void *context,
                        Error *error)
{
    return readers[file->format].decode(file, scratch, sink, context, error);
}
