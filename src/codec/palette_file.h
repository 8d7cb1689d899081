/* Palette files. The content tells the form, where it can. */
#pragma once

#include "base/text.h"
#include "raster/color.h"

#define PALETTE_FORMS                                                                              \
    ".hex, GIMP .gpl, paint.net .txt, .pal (JASC, RIFF or 768 raw bytes), Photoshop .act, Adobe "  \
    ".ase, Aseprite files and PNG"

/* `bytes` must be followed by a NUL. `name` tells a raw .pal or .act, and whether eight hex digits
 * put alpha first, as in a .txt file, or last. Colours keep their order, clear ones included. */
bool palette_file_decode(Arena *arena, Bytes bytes, const char *name, ColorList *colors,
                         Error *error);
