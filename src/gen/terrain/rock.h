/* Single stones, that lie on the ground or in it. */
#pragma once

#include "gen/terrain/piece.h"

typedef struct {
    Rect rect;
    Ink ink, light, shade;
    Ink shadow;    /* below it and to its right */
    Stream stream; /* of its shape */
} Rock;

/* A lump with unequal corners, lit from the upper left. */
void draw_rock(const Piece *piece, Rock rock);
