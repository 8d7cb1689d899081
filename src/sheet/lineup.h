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

/* Where a frame lies in such a box, from the box's top left. */
Rect lineup_rect(const Frame *frame, Rect box);

/* The speed of frames that have only their durations. */
double lineup_fps(const Frame *frames, int count);
