/* The discs of the sun and the moon. Each fills a square box, and wraps round the canvas's sides.
 */
#pragma once

#include "raster/canvas.h"

void orb_draw_sun(const Canvas *canvas, Rect box);

/* `fullness` is the lit share of its width, from the left. */
void orb_draw_moon(const Canvas *canvas, Rect box, double fullness);
