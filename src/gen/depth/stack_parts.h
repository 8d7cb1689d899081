/* The `parts` of a stack: a short list of solids, which is drawn as a rig. */
#pragma once

#include "gen/depth/pile.h"
#include "paint/parts/render.h"

typedef struct {
    int shape;
    double position[3], size[3];
    double taper[2];
    int mirror; /* bit 0 for x, and bit 1 for z */
    PartAction action;
    Ramp ramp;
    int shade, pattern;
} StackPart;

typedef LIST_OF(StackPart) StackParts;

extern const Param stack_part_item;

/* The keys of a stack, which treat the parts as slices a pixel thick. */
typedef struct {
    StackParts parts;
    int count;
    Order order;
    double spacing;
    bool lit;
} Slicing;

/* Links the rig and measures it. An error starts with the key to change. */
bool stack_parts_link(Slicing slicing, const Plan *plan, Rig *rig, Swept *swept, Error *error);
