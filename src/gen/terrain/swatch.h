/* A swatch is the grain of a material over one whole tile. All the swatches of a set have the same
 * marks across their borders and their own within, so a field of them shows no empty lanes where
 * tiles meet. Pieces take their plain pixels from a swatch. */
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

/* Wavy lines that run on from tile to tile, swelling and breaking off. Lengths are in units. */
typedef struct {
    double spacing;
    double thickness; /* at the most */
    double cover;     /* about the share of each line that shows, on a tile of usual busyness */
    Ink body, crest;  /* the second lies along the top of the thicker parts */
} Ripples;

void swatch_ripples(const Piece *swatch, const char *name, Ripples ripples);

/* A flat patch with streaky ends. Its size is in units. */
void swatch_stain(const Piece *swatch, const Spot *spot, double width, double height, Ink ink);

/* Replaces the ink `plain` by the piece's swatch. */
void piece_lay_swatch(const Piece *piece, Ink plain);
