/* Packs rectangles into a strip of a given width, never rotated. */
#pragma once

#include "raster/canvas.h"

typedef struct Skyline Skyline;

/* Sorts the sizes once, for any number of trials. */
const Skyline *skyline_new(Arena *arena, const Rect *sizes, int count);

/* Writes each rectangle's place to `places` and returns the room that they take. `width` must
 * hold the widest one. Trials may run side by side. */
Rect skyline_pack(const Skyline *skyline, int width, Rect *places, Arena *scratch);
