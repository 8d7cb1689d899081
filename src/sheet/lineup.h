/* A plan's frames as they are played: in clips, each aligned by its pivots. */
#pragma once

#include "sheet/plan.h"

typedef struct {
    const Animation *items;
    int count;
} Animations;

/* In frame order, each animation and, as an animation of one frame, each still. */
Animations lineup_clips(const Plan *plan, Arena *arena);

/* The rectangle that `count` frames cover when their pivots are on the origin. */
Rect lineup_box(const Frame *frames, int count);

/* True when every frame lasts one step of the clip's `fps`, but for rounding. */
bool lineup_is_even(const Plan *plan, const Animation *clip);
