/* Details so small that every pixel has to be spelled out. */
#pragma once

#include "gen/terrain/piece.h"

/* Rows of equal length, joined by "/". A dot leaves a pixel alone; l and L lighten it by one and
 * two steps of its ramp, and d and D darken it. */
typedef const char *Motif;

/* Draws one of a NULL-terminated list around `spot`, in shades of `plain`. Where a border leaves it
 * no room, it takes the last of the list, which should be the smallest. Its upper half is pushed
 * right by `push` pixels. */
void stamp_motif(const Piece *piece, const Spot *spot, const Motif *motifs, Ink plain, int push);
