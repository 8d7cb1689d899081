/* Frames' pivots, 9-slices and boxes as Aseprite's slices, in which a key holds until the next. */
#pragma once

#include "codec/sprite_file.h"
#include "sheet/plan.h"

/* Sets the file's slices; the first is "pivot". With a `box`, the frames are lined up in it, and
 * otherwise each is measured from its own corner. */
void slices_gather(SpriteFile *file, const Frame *frames, int count, const Rect *box, Arena *arena);
