/* What the filters share that move whole pixels: flip, crop, pad and quarter turns. */
#pragma once

#include "sheet/derive.h"

/* Derives the plan, and makes a copy of the derivation its model. */
bool reframe_plan(Plan *plan, Derivation *derivation, Error *error);

/* Every affine must take whole pixels to whole pixels. */
DrawFunction reframe_draw;

/* If the source's pixels are normals, turns those of a frame with the picture. */
void reframe_turn_normals(const Plan *source, const Canvas *canvas, Affine affine);
