/* A kit's pieces drawn as flat pictures. */
#pragma once

#include "gen/depth/extrusion.h"
#include "gen/depth/kit.h"

typedef struct {
    const Kit *kit;
    Extrusion extrusion;
    bool lit, outline, shadow;
} BakeOptions;

#define SHADOW_INK ink_of(RAMP_SHADOW, 0)

/* The frame that holds any piece, from the top left of its cell. */
Rect bake_frame(const BakeOptions *options);

/* These draw a piece as it stands in its cell, on a canvas of the cell's size. */
void bake_slice(const BakeOptions *options, int piece, int slice, const Canvas *canvas,
                Arena *scratch);
void bake_packed(const BakeOptions *options, int piece, int cube, const Canvas *canvas,
                 Arena *scratch);

/* The picture of a piece, in a surface of the frame's size. */
Surface bake_piece(const BakeOptions *options, int piece, Arena *arena);
