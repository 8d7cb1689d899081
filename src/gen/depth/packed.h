/* The packed form of a solid, for a game's own shader. Red is 0, green a colour of a cube with 5 or
 * 6 levels a side, blue the slices, and alpha 255. A pixel with no slice on is all zeros. */
#pragma once

#include "raster/color.h"

enum {
    PACKED_DARKEN = 0x80, /* the bit after the slices: the front one is a step darker */
    CUBE_DEFAULT = 5,
    CUBE_PLAIN = 6 /* has no room for darkened colours */
};

/* `bits` are the seven slices, front first, and PACKED_DARKEN. */
Color packed_pixel(Color color, int bits, int cube);

/* False for a pixel that packed_pixel() cannot have made. */
bool packed_read(Color pixel, int cube, Color *color, int *bits);

/* The cube's nearest colour, with the same alpha. */
Color cube_round(Color color, int cube);
