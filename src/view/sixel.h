/* A picture as DEC sixels. */
#pragma once

#include "base/text.h"
#include "raster/canvas.h"

/* `canvas` is RGBA and opaque. Up to 256 colours are kept, in the format's 101 levels each. */
void sixel_add(Text *out, const Canvas *canvas, Arena *scratch);
