/* Writes PNG files that carry pixloom's mark and no gamma, profile or time. */
#pragma once

#include "base/pool.h"
#include "base/text.h"
#include "raster/canvas.h"

typedef struct {
    bool rgba;          /* even when the colours fit a palette */
    bool smallest;      /* spend much more time on compression */
    ColorList order;    /* colours that the palette lists in this order, where they occur */
    bool keeps_indices; /* it lists them all, each at its own index, if that fits */
} PngOptions;

/* The bytes are allocated in `arena`. */
Bytes pngfile_encode(Arena *arena, const Canvas *canvas, PngOptions options, Pool *pool);

/* The rest are its two steps, for a file with more chunks. */

typedef struct {
    int width, height;
    int bits;          /* in an index, or in a sample */
    ColorList palette; /* empty for RGBA */
} PngHeader;

typedef struct {
    const char *type;
    Bytes data;
} PngChunk;

/* The image data of a canvas as it is: RGBA, or its slots as indices of 8 bits. */
Bytes pngfile_compress(Arena *arena, const Canvas *canvas, bool smallest);

/* `chunks` go between the palette and the end. */
Bytes pngfile_assemble(Arena *arena, PngHeader header, const PngChunk *chunks, int count);
