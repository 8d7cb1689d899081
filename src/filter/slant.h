/* Turning pixel art by an angle that is no quarter turn. */
#pragma once

#include "raster/affine.h"

/* Draws `picture` where `affine`, a turn and a move, takes it on a clear canvas of the same form.
 */
void slant_draw(const Canvas *canvas, const Canvas *picture, Affine affine, Arena *scratch);
