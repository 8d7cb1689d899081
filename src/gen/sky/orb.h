/* The discs of the sun and the moon, each on a square canvas of inks. */
#pragma once

#include "raster/canvas.h"

Canvas orb_sun(Arena *arena, int size);

/* `fullness` is the share of the disc that is lit, from the upper left. The rest is clear. */
Canvas orb_moon(Arena *arena, int size, double fullness);
