/* The two common keys that change a finished plan: `scale` and `palette`. */
#pragma once

#include "raster/recolor.h"
#include "sheet/plan.h"

/* A plan that draws `source` `factor` times as large, with all its measures scaled too. */
bool filter_scale(const Plan *source, int factor, Plan **scaled, Error *error);

/* Puts the plan's colours into a user's palette. Data is left alone. */
void filter_recolor(Plan *plan, const Recolor *recolor);
