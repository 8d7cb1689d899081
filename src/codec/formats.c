#include "codec/formats.h"

#include "base/limits.h"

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

SpriteFormat format_by_signature(Bytes bytes)
{
    int found = find_signature(bytes);
    return found < 0 ? FORMAT_UNKNOWN : signatures[found].format;
}

const char *format_describe(Bytes bytes)
{
    int found = find_signature(bytes);
    return bytes.size == 0                                        ? "an empty file"
           : found >= 0 && signatures[found].format != FORMAT_PNG ? signatures[found].name
                                                                  : "damaged or of another format";
}

bool format_check_size(int64_t width, int64_t height, Error *error)
{
    if (width < 1 || height < 1) {
        return FAIL(error, "damaged: it has a size of %lld by %lld", (long long)width,
                    (long long)height);
    }
    return (width <= FRAME_SIDE_MAX && height <= FRAME_SIDE_MAX) ||
           FAIL_AS(error, ERROR_LIMIT, "an image of %lld by %lld is past the limit of %d a side",
                   (long long)width, (long long)height, FRAME_SIDE_MAX);
}
