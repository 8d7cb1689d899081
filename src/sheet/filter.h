/* The two common keys that change a finished plan: `scale` and `palette`. */
#pragma once

#include "raster/recolor.h"
#include "sheet/plan.h"

/* Makes a plan from `source`. */
typedef bool PlanFunction(const void *context, const Plan *source, Plan **result, Error *error);

/* Gives `plan`, which `function` made from `source`, the plans that go with it, each made in the
 * same way: the tiles of its maps, the parts of a shadow, and layers. For a change that may be made
 * before or after those are put together. */
bool filter_companions(Plan *plan, const Plan *source, PlanFunction *function, const void *context,
                       Error *error);

/* A plan that draws `source` `factor` times as large, with all its measures scaled too. */
bool filter_scale(const Plan *source, int factor, Plan **scaled, Error *error);

/* Puts the plan's colours into a user's palette. Data is left alone. */
void filter_recolor(Plan *plan, const Recolor *recolor);
