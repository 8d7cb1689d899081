/* Whatever grows along a line, lit and put on a surface: a bough, a leaf, a crystal or a cap. */
#pragma once

#include "base/random.h"
#include "paint/curve.h"
#include "paint/surface.h"

enum {
    KNOTS_MAX = 17,
    RIBBON_DEPTH = 8 /* the surface's units of depth in a pixel */
};

typedef enum {
    RIBBON_STEM,    /* round, with round ends */
    RIBBON_LOG,     /* round, and cut off square */
    RIBBON_LEAF,    /* flat, with a light and a dark half */
    RIBBON_CRYSTAL, /* three facets */
    /* These lie across their first knot, with its radius, and reach as far as their last. */
    RIBBON_CAP,  /* a dome */
    RIBBON_DISC, /* a sawn end, with rings */
    RIBBON_HOLE  /* the mouth of a tube */
} RibbonShape;

typedef struct {
    Point at;
    double radius; /* however small, the ribbon stays unbroken */
} Knot;

typedef struct {
    RibbonShape shape;
    Knot knots[KNOTS_MAX];
    int count; /* 2 or more */
    Stream stream;
    Ramp ramp;
    double shade, tip_shade; /* the step of its middle tone, at each end */
    double depth;            /* in pixels, away from the viewer */
    double approach;         /* pixels by which its tip is nearer */
    double grain;            /* from 0 to 1: bark along it, or mottle on a cap */
    double teeth;            /* from 0 to 1: notches in a leaf, or rings around a stem */
    double curl; /* from -1 to 1: how far a leaf rolls to one side, and turns over at its tip */
} Ribbon;

/* Sets the knots along a curve. Each strays to the side by up to `gnarl` pixels. */
void ribbon_follow(Ribbon *ribbon, Bezier curve, double thick, double thin, double gnarl);

/* Round ribbons at one depth merge, as boughs do at a fork. Its owner is 1. */
void ribbon_put(const Surface *surface, const Ribbon *ribbon);
