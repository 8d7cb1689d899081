/* Writes PNG files that carry pixloom's mark and no gamma, profile or time. */
#pragma once

#include "base/pool.h"
#include "base/text.h"
#include "raster/canvas.h"

typedef struct {
    bool rgba;       /* even when the colours fit a palette */
    bool smallest;   /* spend much more time on compression */
    ColorList order; /* colours that the palette lists in this order, where they occur */
} PngOptions;

/* The bytes are allocated in `arena`. */
Bytes pngfile_encode(Arena *arena, const Canvas *canvas, PngOptions options, Pool *pool);
