/* Crowns of leaves. The crown is lit, then each clump in it, and whole leaves are stamped in the
 * tone found there, so that their tips make every edge. */
#pragma once

#include "base/random.h"
#include "paint/shape.h"

enum {
    LEAF_LENGTH_MAX = 12
};

typedef struct {
    double length; /* in pixels, from 2 up to LEAF_LENGTH_MAX */
    double width;  /* as a share of that */
    double droop;  /* at 0 leaves point out of their clump, and at 1 straight down */
    double hang;   /* pixels by which strands of leaves trail below their clumps */
} LeafStyle;

typedef struct {
    Stream stream;
    Rect box; /* the leaves stay inside, and may lie partly off the canvas */
    Ramp ramp;
    LeafStyle leaf;
    double clump;  /* a clump's radius, in pixels */
    double taper;  /* from 0 to 1: how much narrower the top is */
    double shade;  /* ramp steps to add */
    bool grounded; /* it is the upper half of a crown, as a bush is */
} Foliage;

/* The dark inside of the crown. Boughs that are drawn next show against it, between the clumps. */
void foliage_draw_inside(const Canvas *canvas, const Foliage *foliage);

/* The clumps, in steps 0 to 5. They shade what is already on the indexed canvas. */
void foliage_draw(const Canvas *canvas, const Foliage *foliage, Arena *scratch);
