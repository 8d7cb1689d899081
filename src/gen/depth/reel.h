/* A sprite's animation, ready to be drawn into a relief. */
#pragma once

#include "gen/depth/solid.h"

typedef struct {
    const Plan *source;
    Animation clip;
    const Frame *frames; /* of the clip */
    Shell *shells;
    Rect extent; /* around the pixels of all its shells, from the pivot */
} Reel;

typedef struct {
    const Plan *source;
    const char *animation; /* or "auto" */
    bool is_thick, glows;
} ReelOrder;

/* Finds the frames of an animation, or of "auto", but makes no shells. */
bool reel_open(Reel *reel, const Plan *source, const char *animation, Error *error);
bool reel_load(Reel *reel, ReelOrder order, Paints *paints, Error *error);
