/* The part of a source that a preset picks by name: one animation, or one still. */
#pragma once

#include "sheet/plan.h"

/* `name` is an animation, a still or "auto", which is the first animation or else the first frame.
 * A still comes back as an animation of one frame. */
bool clip_find(const Plan *source, const char *name, Animation *clip, Error *error);

/* In milliseconds. */
int64_t clip_duration(const Plan *source, Animation clip);

/* The frame of the clip, counted from 0, that shows `part` / `whole` of the way through it. */
int clip_frame_at(const Plan *source, Animation clip, int part, int whole);
