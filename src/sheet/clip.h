/* The part of a source that a preset picks by name: one animation, or one still. */
#pragma once

#include "sheet/import.h"
#include "sheet/lineup.h"

/* `name` is an animation, a still or "auto", which is the first animation or else the first frame.
 * A still comes back as an animation of one frame. */
bool clip_find(const Plan *source, const char *name, Animation *clip, Error *error);

/* As clip_find(), but a `frame` that is not negative holds that frame of the clip, or of the whole
 * source when `name` is "auto". An error starts with the key "animation" or "frame". */
bool clip_pick(const Plan *source, const char *name, int frame, Animation *clip, Error *error);

/* Tells a still from an animation that has one frame. */
bool clip_is_still(const Plan *source, Animation clip);

enum {
    DIRECTIONS = 8
};

/* Anticlockwise from south, and NULL-terminated. */
extern const char *const direction_names[DIRECTIONS + 1];

/* Finds the animations of a move that faces several ways, clockwise: MOVE_east, MOVE_south_east and
 * so on. One that is missing has no frames. False if all are, or if `move` itself names a clip. */
bool clip_find_directions(const Plan *source, const char *move, Animation clips[DIRECTIONS]);

/* The one named clip, or with "all" every clip in frame order. An error starts with "animation". */
bool clip_select(const Plan *source, const char *name, Animations *clips, Error *error);

/* Whether each frame lasts one step of the clip's fps, as duration_at() gives it. */
bool clip_is_even(const Plan *source, Animation clip);

/* In milliseconds. */
int64_t clip_duration(const Plan *source, Animation clip);

/* The frame of the clip, counted from 0, that shows `part` / `whole` of the way through it. */
int clip_frame_at(const Plan *source, Animation clip, int part, int whole);

/* Each of the clip's frames, drawn once in the memory of the plan that imports them. */
Canvas *clip_render(const Import *import, Animation clip);
