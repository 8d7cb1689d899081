/* Finds the sprites of an irregular sheet. */
#pragma once

#include "base/error.h"
#include "raster/canvas.h"

typedef struct {
    Rect rect;
    int row, column;
} Island;

typedef struct {
    Island *items;
    int count;
} Islands;

/* Rectangles that hold all the set pixels and have more than `gap` clear ones between them, in
 * reading order. It fails past the limits of frames and work. */
bool islands_find(const Canvas *picture, int gap, Arena *arena, Islands *islands, Error *error);
