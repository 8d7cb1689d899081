/* Frames as they are stored: trimmed, and matched with their duplicates. */
#pragma once

#include "sheet/options.h"

typedef struct {
    Rect bounds;     /* the part of the frame that is stored */
    uint8_t *pixels; /* that part, with no gaps; NULL when the frame is still to be drawn */
    int original;    /* the first frame that is stored alike; often itself */
    int tile_set;    /* the set that the frame belongs to, or -1 */
} Sprite;

/* One sprite for each frame. It draws the frames only if the options trim or dedupe. */
Sprite *sprites_cut(const Plan *plan, const SheetOptions *options, Arena *arena);

Canvas sprite_canvas(const Sprite *sprite, const Plan *plan);
