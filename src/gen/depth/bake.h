/* A kit's pieces as the frames of a plan. */
#pragma once

#include "gen/depth/extrusion.h"
#include "gen/depth/kit.h"

typedef enum {
    OUTPUT_BAKED,
    OUTPUT_SLICES,
    OUTPUT_PACKED,
    OUTPUT_DEPTH,
    OUTPUT_NORMAL
} ExtrudeOutput;

typedef struct {
    Kit kit;
    Extrusion extrusion;
    SurfaceOutput finish;
    ExtrudeOutput output;
    int cube;
    bool lit, outline, shadow;
} Baking;

#define SHADOW_INK ink_of(RAMP_SHADOW, 0)

/* The frame that holds any finished piece, from the top left of its cell. */
Rect bake_frame(const Baking *baking);

/* A tile set or, for slices, an animation of seven frames for each piece. */
bool bake_add_frames(const Baking *baking, Plan *plan, Error *error);

/* Its model is a Baking. */
DrawFunction bake_draw;
