/* The sky's light on a scene's foreground, so that nothing looks pasted on: a rim on the side of
 * the sun, and one hue in every shadow. */
#pragma once

#include "param/param.h"
#include "sheet/plan.h"

typedef struct {
    double rim, angle;
    Ramp ramp;
    double shadow;
} Skylight;

extern const Param skylight_params[];

/* Replaces `*source` by a plan with the same frames, lit in the colours of `scheme`. */
bool skylight_apply(Skylight light, const Scheme *scheme, const Plan **source, Error *error);
