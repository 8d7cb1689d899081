/* Reads a file of frames with the reader of its format. Opening one checks its structure and its
 * limits, and spends no memory on pixels. */
#pragma once

#include "codec/sprite_file.h"

SpriteFormat sprite_format(Bytes bytes);

/* `bytes` must last as long as the file. */
bool sprite_file_open(SpriteFile *file, Arena *arena, Bytes bytes, Error *error);
bool sprite_file_decode(const SpriteFile *file, Arena *scratch, FrameSink *sink, void *context,
                        Error *error);
