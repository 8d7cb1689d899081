/* Writes an animated picture in either format, a frame at a time. */
#pragma once

#include "codec/apng_write.h"
#include "codec/gif_write.h"

typedef enum {
    ANIMATION_GIF,
    ANIMATION_APNG
} AnimationFormat;

/* One of the two is set. */
typedef struct {
    GifWriter *gif;
    ApngWriter *apng;
} AnimationWriter;

/* Every frame will have the size and the form of `model`. `options` are for an APNG. */
AnimationWriter animation_begin(Arena *arena, AnimationFormat format, const Canvas *model,
                                bool loops, PngOptions options);
void animation_add_frame(AnimationWriter writer, const Canvas *frame, int duration);
Bytes animation_finish(AnimationWriter writer);
