/* Files that differ only by a trailing number, such as walk_1.png and walk_2.png. */
#pragma once

#include "base/file.h"
#include "sheet/plan.h"

/* Adds an animation to the plan for each sequence. Returns the files in the order of their
 * frames, each with its frame's name as `relative`. */
const FoundFile *sequences_find(FoundFiles files, Plan *plan);
