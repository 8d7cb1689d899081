/* Lays a plan out and draws it on pages. */
#pragma once

#include "sheet/pages.h"

/* Allocates in the plan's arena. `other_pixels`, those of the plan's sources, count toward the
 * limit. */
bool sheet_build(Sheet *sheet, const char *name, const Plan *plan, SheetOptions options,
                 int64_t other_pixels, Error *error);

/* The same layout drawn from a plan that differs only in its colours. */
Sheet sheet_redrawn(const Sheet *sheet, const Plan *plan, Arena *arena);
