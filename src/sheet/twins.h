/* A sheet of colours and its sheets of depths and normals must be packed alike. So frames are
 * stored as one only if they are equal in all of those outputs, which are their twins. */
#pragma once

#include "sheet/plan.h"

enum {
    TWINS_MAX = 3
};

/* Plans the outputs, and returns how many it put in `plans`. */
typedef int TwinPlanner(const void *context, const Plan *plans[TWINS_MAX]);

/* Gives the plan's frames twins. They are planned only if two frames turn out to be equal.
 * Twins cover the same pixels, unless one of them `has_background`. */
void twins_defer(Plan *plan, TwinPlanner *planner, const void *context, bool has_background);

/* For data that is worked out from colours, frame for frame: it is packed as `source` is. */
void twins_of_source(Plan *plan, const Plan *source);

/* For a frame that a filter changes in its colours alone: frames with different `looks` are never
 * stored as one, in any output. */
void twin_set_apart(Arena *arena, Twin *twin, int look);

/* True where a twin may fill the frame, so that none can be trimmed. */
bool twin_has_background(Twin twin);

/* Must come before twin_hash(), and on one thread. */
void twin_prepare(Twin twin);

/* Equal for frames whose twins are, once trimmed if `trims`. 0 for a frame with none. */
uint64_t twin_hash(Twin twin, bool trims, const Workspace *work);
