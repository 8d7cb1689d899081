/* Water measured from its pixels. */
#pragma once

#include "support/plans.h"

/* Keys that leave only the surface and its bands. */
#define BARE_WATER "'generator':'water','rays':'none','glints':0,'motes':0"

/* For each column of a frame, the pixels from the bottom up to the highest one that is set. */
int *water_heights(const Plan *plan, int frame);

/* Whether two plans of one size differ in their first `frames` frames. */
bool frames_differ(const Plan *a, const Plan *b, int frames);
