/* The two common keys that change a finished plan: `scale` and `palette`. */
#pragma once

#include "raster/recolor.h"
#include "sheet/plan.h"

/* Makes a plan from `source`. */
typedef bool PlanFunction(const void *context, const Plan *source, Plan **result, Error *error);

/* `function` made `plan` from `source`. This makes the plans that go with it in the same way: the
 * tiles of the source's maps, and the caster and layers that `plan` was given among its facts. */
bool filter_companions(Plan *plan, const Plan *source, PlanFunction *function, const void *context,
                       Error *error);

/* A plan that draws `source` `factor` times as large, with all its measures scaled too. */
bool filter_scale(const Plan *source, int factor, Plan **scaled, Error *error);

/* Changes the colours of one plan in place, and moves no pixel. */
typedef void ColorChange(Plan *plan, const void *context);

/* Changes `plan`, and copies of the plans that go with it. */
void filter_change_colors(Plan *plan, ColorChange *change, const void *context);

/* Puts the plan's colours into a user's palette. Data is left alone. */
void filter_recolor(Plan *plan, const Recolor *recolor);
