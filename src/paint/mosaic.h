/* A square tile cut into pieces: cobbles, bricks, blades of grass or lobes of snow.
 *
 * Its first and last rows are one line of the world, and so are its columns: two tiles side by side
 * both show the line between them. The pieces on those lines are shared by all tiles, and the rest
 * are each tile's own, so any tile joins any other. */
#pragma once

#include "base/random.h"
#include "paint/brush.h"
#include "paint/material.h"
#include "paint/vector.h"

typedef enum {
    PIECES_PATTERN,
    PIECES_BLADES,
    PIECES_LOBES
} PieceKind;

/* What tiles agree on along their borders. */
typedef enum {
    SEAMS_SHARED,
    SEAMS_LOOSE,  /* they may disagree near their corners, so a border's pixels stand alone */
    SEAMS_TURNED, /* the same, and they are turned, so all borders are alike from either end */
} Seams;

typedef struct {
    PieceKind pieces;
    Pattern pattern; /* blades and lobes use its `cell` */
    int size;
    double unit; /* pixels for each one of a tile of 16 */
    Seams seams;
    Stream shared, own;
    double phase, sway; /* of an animation, and how many pixels it moves things */
} MosaicSpec;

typedef enum {
    FACET_FLAT,
    FACET_LIGHT,
    FACET_SHADE,
    FACET_JOINT,
    FACET_FAINT_JOINT
} Facet;

/* Each array has an item for each pixel, row by row. Blades and lobes have only anchors. */
typedef struct {
    /* The pixel at the heart of its piece. Whatever is read there holds for the whole piece, and
     * the anchors of a border lie on that border. */
    const uint16_t *anchors;
    const uint8_t *facets;
    const int8_t *tones; /* steps */
} Mosaic;

Mosaic mosaic_new(const MosaicSpec *spec, Arena *arena, Arena *scratch);

/* Quarter 0 to 3, in reading order, as a mosaic of `size`. Quarters share the middle row and column
 * of `whole`, whose side is therefore twice that, less one. */
Mosaic mosaic_quarter(Mosaic whole, int size, int quarter, Arena *arena);

/* The place `offset` away along one axis of a tile. From a border one sees only along it. */
static inline int seam_step(int at, int offset, int size)
{
    return at == 0 || at == size - 1 ? at : clamp_int(at + offset, 0, size - 1);
}

/* A brush that leaves the borders alone. `window` is its to keep. */
Brush seam_inner_brush(const Canvas *tile, Canvas *window, Ink ink);
