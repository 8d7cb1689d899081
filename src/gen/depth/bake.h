/* A kit's pieces drawn as flat pictures. */
#pragma once

#include "gen/depth/kit.h"
#include "gen/depth/relief.h"

typedef struct {
    const Kit *kit;
    Extrusion extrusion;
    bool lit, outline, shadow;
} Oven;

#define SHADOW_INK ink_of(RAMP_SHADOW, 0)

/* The frame that holds any piece, from the top left of its cell. */
Rect bake_frame(const Oven *oven);

/* A piece as it stands in its cell. */
Solid bake_solid(const Oven *oven, int piece, Arena *arena);

/* The picture of a piece, in a relief of the frame's size. */
Relief bake_piece(const Oven *oven, int piece, Arena *arena);
