#include "codec/sprite_file.h"

#include "base/limits.h"
#include "codec/png_read.h"
#include "codec/readers.h"

static const struct {
    size_t offset;
    const char *start, *name;
    SpriteFormat format;
} signatures[] = {
    {0, "\x89PNG", "a PNG", FORMAT_PNG},
    {0, "GIF8", "a GIF", FORMAT_GIF},
    {0, "VOX ", "a MagicaVoxel model", FORMAT_VOX},
    {4, "\xe0\xa5", "an Aseprite file", FORMAT_ASEPRITE},
    {0, "\xff\xd8\xff", "a JPEG", FORMAT_UNKNOWN},
    {8, "WEBP", "a WebP", FORMAT_UNKNOWN},
    {0, "RIFF", "a RIFF file", FORMAT_UNKNOWN},
    {0, "BM", "a BMP", FORMAT_UNKNOWN},
    {0, "8BPS", "a Photoshop file", FORMAT_UNKNOWN},
    {0, "gimp xcf", "a GIMP file", FORMAT_UNKNOWN},
    {0, "PDN3", "a paint.net file", FORMAT_UNKNOWN},
    {0, "II*", "a TIFF", FORMAT_UNKNOWN},
    {0, "MM", "a TIFF", FORMAT_UNKNOWN},
    {0, "qoif", "a QOI image", FORMAT_UNKNOWN},
    {0, "DDS ", "a DDS texture", FORMAT_UNKNOWN},
    {4, "ftyp", "an AVIF, a HEIC or a video", FORMAT_UNKNOWN},
    {0, "ASEF", "an Adobe Swatch Exchange palette", FORMAT_UNKNOWN},
    {0, "PK\x03\x04", "a zip archive, as Krita, Pixelorama and Pyxel Edit save", FORMAT_UNKNOWN},
    {0, "%PDF", "a PDF", FORMAT_UNKNOWN},
    {0, "<svg", "an SVG", FORMAT_UNKNOWN},
    {0, "<", "XML, such as SVG or a Tiled file, or a web page", FORMAT_UNKNOWN},
    {0, "{\"modelVersion\"", "a Piskel file", FORMAT_UNKNOWN},
    {0, "{", "JSON, which must be named .json", FORMAT_UNKNOWN},
    {0, "version https://git-lfs", "a Git LFS pointer (try git lfs pull)", FORMAT_UNKNOWN},
};

static int find_signature(Bytes bytes)
{
    for (int i = 0; i < COUNT_OF(signatures); i++) {
        size_t offset = signatures[i].offset;
        if (bytes.size > offset &&
            bytes_start_with((Bytes){bytes.data + offset, bytes.size - offset},
                             signatures[i].start)) {
            return i;
        }
    }
    return -1;
}

SpriteFormat sprite_format(Bytes bytes)
{
    int found = find_signature(bytes);
    SpriteFormat format = found < 0 ? FORMAT_UNKNOWN : signatures[found].format;
    return format == FORMAT_PNG && apng_is_animated(bytes) ? FORMAT_APNG : format;
}

const char *sprite_format_name(Bytes bytes)
{
    int found = find_signature(bytes);
    return bytes.size == 0                                        ? "an empty file"
           : found >= 0 && signatures[found].format != FORMAT_PNG ? signatures[found].name
                                                                  : "damaged or of another format";
}

bool sprite_file_check_size(int64_t width, int64_t height, Error *error)
{
    if (width < 1 || height < 1) {
        return FAIL(error, "damaged: it has a size of %lld by %lld", (long long)width,
                    (long long)height);
    }
    return (width <= FRAME_SIDE_MAX && height <= FRAME_SIDE_MAX) ||
           FAIL_AS(error, ERROR_LIMIT, "an image of %lld by %lld is past the limit of %d a side",
                   (long long)width, (long long)height, FRAME_SIDE_MAX);
}

bool sprite_file_add_frame(SpriteFile *file, Arena *arena, SpriteFrame frame, Error *error)
{
    if (!sprite_file_check_size(frame.width, frame.height, error)) {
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
                    sprite_format_name(bytes));
    }
    return readers[file->format].open(file, arena, bytes, error) &&
           (file->frame_count > 0 || FAIL(error, "damaged: it has no frames"));
}

bool sprite_file_decode(const SpriteFile *file, Arena *scratch, FrameSink *sink, void *context,
                        Error *error)
{
    return readers[file->format].decode(file, scratch, sink, context, error);
}
