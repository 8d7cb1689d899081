#include "codec/animation_write.h"

AnimationWriter animation_begin(Arena *arena, AnimationFormat format, const Canvas *model,
                                bool loops, PngOptions options)
{
    return format == ANIMATION_GIF
               ? (AnimationWriter){.gif = gif_begin(arena, model->width, model->height, loops)}
               : (AnimationWriter){.apng = apng_begin(arena, model, loops, options)};
}

void animation_add_frame(AnimationWriter writer, const Canvas *frame, int duration)
{
    if (writer.gif) {
        gif_add_frame(writer.gif, frame, duration);
    } else {
        apng_add_frame(writer.apng, frame, duration);
    }
}

Bytes animation_finish(AnimationWriter writer)
{
    return writer.gif ? gif_finish(writer.gif) : apng_finish(writer.apng);
}
