/* A model built from simple solids, for those who have no slices of their own. */
#pragma once

#include "gen/depth/paint.h"
#include "param/param.h"

typedef enum {
    PART_BOX,
    PART_BALL,
    PART_COLUMN,
    PART_WHEEL
} PartShape;

typedef enum {
    PART_ADDS,
    PART_PAINTS,
    PART_CUTS
} PartAction;

typedef enum {
    PATTERN_PLAIN,
    PATTERN_PLANKS,
    PATTERN_BRICKS,
    PATTERN_PATCHES
} Pattern;

typedef struct {
    PartShape shape;
    double position[3], size[3];
    double taper[2];
    int mirror; /* bit 0 for x, and bit 1 for z */
    PartAction action;
    Ramp ramp;
    int shade;
    Pattern pattern;
} Part;

typedef LIST_OF(Part) PartList;

extern const Param maquette_part;

RampSet maquette_ramps(PartList parts);

/* Makes flat slices of one size, the lowest first, with the model's axis in their middle. */
bool maquette_slice(PartList parts, const Plan *plan, Picture **slices, int *count, Error *error);
