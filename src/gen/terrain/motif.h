/* Details so small that every pixel has to be placed by hand. */
#pragma once

#include "gen/terrain/piece.h"

/* Rows of equal length, joined by "/". A dot leaves a pixel alone; l and L lighten it by one and
 * two steps of its ramp, and d and D darken it. */
typedef const char *Motif;

/* Strews about `count` motifs from a NULL-terminated list over the material. The tips of those
 * that `sway` move with the wind. */
void strew_motifs(const Piece *piece, const char *name, const Motif *motifs, double count,
                  bool sway);
