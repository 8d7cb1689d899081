/* Stones that are fitted together: each pixel belongs to the one that it lies deepest in. */
#pragma once

#include "gen/terrain/piece.h"

enum {
    QUARTERS = 4,     /* in a pixel */
    COBBLES_MAX = 255 /* in a piece */
};

/* The parts of a stone, from dark to light. A gap is out of every stone's reach. */
typedef enum {
    FACET_GAP,
    FACET_JOINT,
    FACET_SHADE,
    FACET_FLAT,
    FACET_LIGHT,
    FACET_COUNT
} Facet;

typedef struct {
    int x, y, reach; /* in quarters of a pixel, so that distances are exact */
    double squash;   /* how much wider it is than high, less 1 */
    Rect room;       /* the pixels that it may take */
    Ink inks[FACET_COUNT];
    bool is_chipped; /* flat faces are knocked off it, by `stream` */
    Stream stream;
} Cobble;

typedef struct {
    const Piece *piece;
    Cobble *cobbles;
    int count;
    uint8_t *owners; /* of each pixel */
    int16_t *claims; /* its owner's reach squared, less its distance squared */
} Paving;

/* With room for `most` cobbles, up to COBBLES_MAX. */
Paving paving_new(const Piece *piece, int most);

void paving_add(Paving *paving, Cobble cobble);

/* The Facet of each pixel, in light from the upper left. */
uint8_t *paving_facets(const Paving *paving);
