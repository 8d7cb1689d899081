/* A swatch is the grain of a material over one whole tile, drawn once for each variant. Its marks
 * lie as thickly by the borders as within, so that a field of swatches shows no grid. Pieces take
 * their plain pixels from one. */
#pragma once

#include "gen/terrain/piece.h"

/* Filled with `plain`. */
Piece swatch_new(const Look *look, Shot shot, Ink plain, Arena *arena);

/* The knots of a slanted lattice, top first, which is as even across borders as within them and has
 * no rows or columns. A swatch 16 units a side has about `count`; above 5 they are closer, and
 * below it some are left out. */
Spots swatch_knots(const Piece *swatch, const char *name, double count);

/* The usual count of knots for the swatch's kind and the set's density. */
double swatch_count(const Piece *swatch);

/* A flat patch with streaky ends. Its size is in units. It gives way to earlier ones. */
void swatch_stain(const Piece *swatch, const Spot *spot, double width, double height, Ink ink);

/* An arc that fills `rect`, hanging down or, with a negative `thickness`, arching up. It is that
 * many pixels thick in the middle. */
void swatch_crescent(const Piece *swatch, Rect rect, double thickness, Ink ink);

/* Replaces the ink `plain` by the piece's swatch. */
void piece_lay_swatch(const Piece *piece, Ink plain);
