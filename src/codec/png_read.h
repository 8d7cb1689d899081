/* Reads any valid PNG as its stored samples: no gamma or profile is applied, and 16 bits are
 * rounded to 8. */
#pragma once

#include "base/text.h"
#include "raster/canvas.h"

/* The bytes that a PNG within the limits can need. */
#define PNG_FILE_MAX ((size_t)3 << 30)

enum {
    PNG_HEADER_BYTES = 24 /* up to the end of the size */
};

/* Reads the size from the header alone, and refuses what is no PNG or is past the limits. */
bool pngfile_header(Bytes bytes, int *width, int *height, Error *error);

/* The same for a whole file, which must also be long enough to hold that many pixels. */
bool pngfile_size(Bytes bytes, int *width, int *height, Error *error);

/* To RGBA, with every clear pixel all zeros. */
bool pngfile_decode(Arena *arena, Bytes bytes, Canvas *canvas, Error *error);

/* The same, but an indexed file stays indexed, with its own palette of `*color_count` entries, in
 * which slot 0 need not be clear. */
bool pngfile_decode_stored(Arena *arena, Bytes bytes, Canvas *canvas, int *color_count,
                           Error *error);

/* Reads a band of rows at a time, for files too large to be worth holding whole. */
typedef struct {
    /* The picture's size and form, with no pixels. An indexed file stays indexed; unlike our own
     * canvases, its slot 0 need not be clear, and a clear pixel may have any RGB. */
    Canvas shape;
    int color_count;
    bool interlaced; /* it must be read in one band */
    struct PngState *state;
} PngReader;

/* Close the reader whether or not this succeeds. */
bool png_reader_open(PngReader *reader, Arena *arena, Bytes bytes, Error *error);
bool png_reader_next(PngReader *reader, const Canvas *band, Error *error);
void png_reader_close(PngReader *reader);
