/* A sprite's animation, ready to be drawn on a surface. */
#pragma once

#include "gen/depth/solid.h"

typedef struct {
    const Plan *source;
    Animation clip;
    const Frame *frames; /* of the clip */
    Shell *shells;
    Rect extent; /* around the pixels of all its shells, from the pivot */
} SlicedClip;

typedef struct {
    const Plan *source;
    const char *animation; /* or "auto" */
    bool is_thick, glows;
} SlicedClipSpec;

/* Finds the frames of an animation, or of "auto", but makes no shells. */
bool sliced_clip_find(SlicedClip *sliced, const Plan *source, const char *animation, Error *error);
bool sliced_clip_load(SlicedClip *sliced, SlicedClipSpec spec, Paints *paints, Error *error);
