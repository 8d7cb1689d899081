/* Writes animated PNG files that carry pixloom's mark, a frame at a time. Nothing is lost. */
#pragma once

#include "codec/png_write.h"

typedef struct ApngWriter ApngWriter;

/* Every frame will have the size, the form and the palette of `model`. The writer keeps one frame
 * and the bytes in `arena`. It must be given a frame and finished. */
ApngWriter *apng_begin(Arena *arena, const Canvas *model, bool loops, PngOptions options);

/* `duration` is in milliseconds. */
void apng_add_frame(ApngWriter *apng, const Canvas *frame, int duration);

Bytes apng_finish(ApngWriter *apng);
