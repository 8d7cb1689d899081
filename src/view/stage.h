/* Stages a plan. Only what the plan declares decides how. */
#pragma once

#include "view/staged.h"

typedef struct {
    int sheets; /* how many stages share the budget */
    int cels;   /* the most that are wanted of a clip, or 0 for all */
} StageOptions;

/* Allocates in `arena`, and leaves the label to the caller. Fails if a frame is too large. */
bool stage_plan(Stage *stage, const Plan *plan, StageOptions options, Arena *arena, Error *error);

/* True when text on it must be dark. */
static inline bool backdrop_is_light(Color backdrop)
{
    return color_luma(backdrop) > 140;
}
