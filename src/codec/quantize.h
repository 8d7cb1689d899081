/* Reduces a picture to a few colours, without dither. */
#pragma once

#include "raster/canvas.h"

/* Picks up to `limit` colours for the pixels of an RGBA canvas that are not clear, and returns
 * how many. Each such pixel's position in `colors` goes to `numbers`, of the same size. */
int quantize(const Canvas *canvas, int limit, Color *colors, const Canvas *numbers, Arena *scratch);
