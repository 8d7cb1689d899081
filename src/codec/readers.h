/* The two halves of each format's reader, as sprite_read.h describes them. */
#pragma once

#include "codec/sprite_file.h"

typedef bool SpriteOpener(SpriteFile *file, Arena *arena, Bytes bytes, Error *error);
typedef bool SpriteDecoder(const SpriteFile *file, Arena *scratch, FrameSink *sink, void *context,
                           Error *error);

SpriteOpener apng_open, gif_open, aseprite_open, vox_open;
SpriteDecoder apng_decode, gif_decode, aseprite_decode, vox_decode;

/* Whether a PNG announces an animation before its pixels. */
bool apng_is_animated(Bytes bytes);
