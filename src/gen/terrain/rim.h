/* The light along an edge, and the shadow beside it. */
#pragma once

#include "gen/terrain/piece.h"

/* The steps of its ramp that a material's outermost pixels take, by the way they face, or -1 to
 * leave them. */
typedef struct {
    int top, left, right, bottom;
    int lip; /* just above the bottom */
} Rim;

void shade_rim(const Piece *piece, Rim rim);

/* Darkens what lies below and to the right of the piece, and within `halo` pixels of its edge. */
void cast_shadow(const Piece *piece, double halo, Ink shade, const Canvas *window);
