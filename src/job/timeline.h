/* Adds the frames of art files to a plan, before any of their pixels are decoded. */
#pragma once

#include "codec/sprite_file.h"
#include "job/sequences.h"
#include "sheet/plan.h"

typedef struct {
    Plan *plan;
    Arena *scratch;
    int *shown; /* for each of the plan's frames, a picture among those of all the files */
    int shown_count;

    /* Of the file that is being added. */
    const char *name;
    const char *prefix; /* goes before the names that it gives itself */
    int first_picture;
    bool names_itself; /* it has given a frame a name of its own */
} Timeline;

/* `name` with the prefix, in the plan's memory. */
const char *timeline_name(Timeline *timeline, const char *name);

/* `frame` has its full name, and `picture` is counted within the file. */
bool timeline_add_frame(Timeline *timeline, Frame frame, int picture, Error *error);

/* Makes the plan's last `count` frames an animation, whose speed follows from their durations. */
Animation *timeline_close_animation(Timeline *timeline, const char *name, int count, bool loops);

/* Adds the animation of a sequence that starts with `item`, if one does, before its frames. */
void timeline_open_sequence(Timeline *timeline, const Numbered *item, const char *prefix);

/* A frame of that size with the usual duration and its pivot in the middle. */
Frame timeline_plain_frame(SpriteFrame size);

/* Tags become animations, and slices become pivots, 9-slices and boxes. `frames` may be NULL, or
 * hold what is already known of each frame, its name too. */
bool timeline_add_file(Timeline *timeline, const SpriteFile *file, const Frame *frames,
                       Error *error);
