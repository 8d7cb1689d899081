/* What every plan must keep, whatever its generator. Each returns what is broken, or NULL. */
#pragma once

#include "support/plans.h"

/* Frames draw only inside their window and only with declared colours, and not all are blank.
 * Of a large plan, only a sample of frames is drawn. */
const char *broken_drawing(const Plan *plan);

/* The join of a tiling frame, and the step from a loop's last frame to its first, are compared
 * with the other columns and steps: neither may stand out. */
const char *broken_tiling(const Plan *plan);
const char *broken_loop(const Plan *plan);

/* Changes with the metadata and with the pixels of a sample of frames. */
uint64_t plan_digest(const Plan *plan);

/* False where ONLY in the environment names another generator. */
bool is_under_test(const Generator *generator);
