/* Writes GIF files that carry pixloom's mark, a frame at a time. */
#pragma once

#include "base/text.h"
#include "raster/canvas.h"

typedef struct GifWriter GifWriter;

/* The writer keeps three RGBA frames and the bytes in `arena`. It must be given a frame and
 * finished. */
GifWriter *gif_begin(Arena *arena, int width, int height, bool loops);

/* `frame` has the writer's size, in either form, and is copied. `duration` is in milliseconds.
 * Translucent areas become a dither of opaque and clear pixels, thin lines stay whole, and more
 * than 256 colours are reduced. Times are rounded to 10 ms without drift. Browsers slow down a
 * frame shorter than 20 ms, so above 50 frames a second some are dropped. */
void gif_add_frame(GifWriter *gif, const Canvas *frame, int duration);

Bytes gif_finish(GifWriter *gif);
