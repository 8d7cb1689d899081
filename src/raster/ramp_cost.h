/* What a way of fitting a ramp into a palette costs, on the scale of a squared lightness. */
#pragma once

#include "raster/ramp_role.h"
#include "raster/recolor.h"

typedef struct {
    Oklab look;
    double value;  /* the lightness to aim for */
    int position;  /* in the ramp */
    int pinned_to; /* the entry that it is already, or -1 */
} FitStep;

typedef struct RampFit {
    const RampRole *role;
    const struct RampFit *backdrops[RAMP_BACKDROPS_MAX]; /* the role's, already fitted */
    FitStep steps[RAMP_STEPS_MAX];                       /* darkest first */
    int count;
    int entries[RAMP_STEPS_MAX]; /* the result, by step */
} RampFit;

/* An entry that a path may pass through. */
typedef struct {
    int entry;
    Chroma miss;                  /* from the ramp's chroma at the entry's lightness */
    double costs[RAMP_STEPS_MAX]; /* of giving it to each step */
    int previous[RAMP_STEPS_MAX]; /* the candidate before it on the cheapest path */
} FitCandidate;

static inline double square(double value)
{
    return value * value;
}

/* Fills `miss` and `costs`. A step pays for leaving the ramp's hues, for a change of lightness and
 * for vanishing into a backdrop. */
void ramp_price_entry(const Recolor *recolor, const RampFit *fit, FitCandidate *candidate);

/* Of `from` at the step before `step`, and `to` at it. They pay for losing their contrast, for a
 * harsh jump, and for swerving between hues. */
double ramp_move_cost(const Recolor *recolor, const RampFit *fit, int step,
                      const FitCandidate *from, const FitCandidate *to);
