/* Palette files: .hex, .gpl, JASC .pal, paint.net .txt and PNG. The content tells the form. */
#pragma once

#include "base/text.h"
#include "raster/color.h"

/* `bytes` must be followed by a NUL. `name` settles only whether eight hex digits put alpha first,
 * as in a .txt file, or last. Colours keep their order. */
bool palette_file_decode(Arena *arena, Bytes bytes, const char *name, ColorList *colors,
                         Error *error);
