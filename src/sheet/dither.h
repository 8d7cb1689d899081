/* Ordered dither in place of colours that a sheet may not have. Both change a finished plan. */
#pragma once

#include "sheet/plan.h"

/* Draws each of the plan's own inks that its scheme marks as dithered as a check of the steps on
 * either side of it. */
void dither_gradients(Plan *plan);

/* The `solid` key: no pixel stays partly clear. Data is left alone. */
void dither_alpha(Plan *plan);
