/* Putting colours into a user's palette. Alpha is kept; the palette's own alpha is not used. */
#pragma once

#include "raster/canvas.h"

enum {
    USER_PALETTE_MAX = 1024
};

typedef struct Recolor Recolor;

/* `colors` must hold a colour that is not clear. */
const Recolor *recolor_new(Arena *arena, ColorList colors);

Color recolor_nearest(const Recolor *recolor, Color color);

/* Maps each ramp as a whole, so that its steps keep their order of lightness and stay distinct
 * where the palette allows. The result depends on that ramp's colours alone. */
void recolor_ramps(const Recolor *recolor, Scheme *scheme, RampSet ramps, Arena *scratch);

/* Maps each pixel of an RGBA canvas to its nearest colour. */
void recolor_canvas(const Recolor *recolor, const Canvas *canvas);
