#include "raster/ramp_cost.h"

enum {
    /* With its ends and so many steps in the palette, a ramp was picked from it, and the mixes
     * between those steps repeat them. */
    PICKED_STEPS = 3,
};

/* Colours this far apart are told apart at a glance, so more adds nothing. */
static const double PLAIN_CONTRAST = 0.07;
static const double PLAIN_EDGE = 0.12;
static const double SAME_LIGHTNESS = 0.04;

/* What a difference of chroma adds to a contrast, against one of lightness. */
static const double CHROMA_CONTRAST = 0.3;

/* Steps pay this much for a harsher jump in lightness than they had, and for changing the side on
 * which they miss the ramp's hue. */
static const double HARSHNESS_WEIGHT = 0.4;
static const double SWERVE_WEIGHT = 0.25;

/* The share of a ramp's chroma that is left where it would reach black or white. */
static const double END_CHROMA = 0.3;

/* The pull of violet or yellow for each unit of lightness from the ramp's middle, and its limit,
 * as shares of the ramp's own chroma. */
static const double HUE_SHIFT = 4, HUE_SHIFT_MAX = 0.9;

/* An entry is judged by this share against the step's own hue, and by the rest against the hue
 * that the ramp has at the entry's lightness. */
static const double OWN_HUE_SHARE = 0.2;

/* Outweighs everything else: a colour that is in the palette stays as it is. */
static const double UNPINNING_COST = 1000;

static double contrast_of(Oklab a, Oklab b)
{
    return sqrt(square(a.lightness - b.lightness) +
                CHROMA_CONTRAST * chroma_gap_squared(a.chroma, b.chroma));
}

/* From 0, where a contrast is plain or as good as it was, to 1, where a plain one is gone. */
static double contrast_lost(double before, double after, double plain)
{
    double kept = min_real(before, plain);
    return after >= kept ? 0 : square(1 - after / kept) * min_real(1, 2 * kept / plain);
}

/* The chroma that the ramp has, or would have, at any lightness. */
static Chroma chroma_at(const RampFit *fit, double lightness)
{
    Oklab below = {0, chroma_scaled(fit->steps[0].look.chroma, END_CHROMA)};
    Oklab above = {1, chroma_scaled(fit->steps[fit->count - 1].look.chroma, END_CHROMA)};
    for (int i = 0; i < fit->count; i++) {
        if (fit->steps[i].look.lightness > lightness) {
            above = fit->steps[i].look;
            break;
        }
        below = fit->steps[i].look;
    }
    double span = max_real(above.lightness - below.lightness, DBL_EPSILON);
    return chroma_mix(below.chroma, above.chroma,
                      min_real(1, (lightness - below.lightness) / span));
}

/* Artists turn a ramp's darks toward violet and its lights toward yellow, often further than a
 * scheme does. */
static Chroma hue_shifted(const RampFit *fit, Chroma chroma, double lightness)
{
    static const Chroma violet = {0.34, -0.94}, yellow = {0.17, 0.98};
    double above = lightness - fit->steps[fit->count / 2].look.lightness;
    Chroma toward = above < 0 ? violet : yellow;
    double reach = min_real(HUE_SHIFT * fabs(above), HUE_SHIFT_MAX) * chroma_strength(chroma);
    Chroma shifted = {chroma.x + reach * toward.x, chroma.y + reach * toward.y};
    return chroma_scaled(shifted,
                         chroma_strength(chroma) / max_real(chroma_strength(shifted), DBL_EPSILON));
}

static double vanishing_cost(const Recolor *recolor, const RampFit *fit, const FitStep *step,
                             Oklab look)
{
    const RampRole *role = fit->role;
    double cost = 0;
    for (const RampBackdrop *backdrop = role->backdrops; backdrop->weight > 0; backdrop++) {
        const RampFit *behind = fit->backdrops[backdrop - role->backdrops];
        for (int i = backdrop->first; i <= backdrop->last; i++) {
            double before = contrast_of(step->look, behind->steps[i].look);
            Oklab ground = recolor->entries[behind->entries[i]].look;
            double after = role->shines && look.lightness < ground.lightness - SAME_LIGHTNESS
                               ? 0
                               : contrast_of(look, ground);
            cost += backdrop->weight * contrast_lost(before, after, PLAIN_EDGE) /
                    (backdrop->last - backdrop->first + 1);
        }
    }
    return cost;
}

void ramp_price_entry(const Recolor *recolor, const RampFit *fit, FitCandidate *candidate)
{
    const RampRole *role = fit->role;
    const RecolorEntry *entry = &recolor->entries[candidate->entry];
    Chroma wanted = chroma_scaled(chroma_at(fit, entry->look.lightness), 1 + role->boldness);
    candidate->miss = (Chroma){entry->look.chroma.x - wanted.x, entry->look.chroma.y - wanted.y};
    double foreign =
        min_real(recolor_hue_cost(wanted, entry),
                 recolor_hue_cost(hue_shifted(fit, wanted, entry->look.lightness), entry));
    int pinned = 0;
    bool is_own = false;
    for (int i = 0; i < fit->count; i++) {
        pinned += fit->steps[i].pinned_to >= 0;
        is_own |= fit->steps[i].pinned_to == candidate->entry;
    }
    bool is_picked = pinned >= PICKED_STEPS && fit->steps[0].pinned_to >= 0 &&
                     fit->steps[fit->count - 1].pinned_to >= 0;
    for (int i = 0; i < fit->count; i++) {
        const FitStep *step = &fit->steps[i];
        double hue = lerp(foreign, recolor_hue_cost(step->look.chroma, entry), OWN_HUE_SHARE);
        double *cost = &candidate->costs[i];
        *cost = role->area[i] * (recolor->hue_choice * hue + square(entry->value - step->value));
        *cost +=
            role->edge[i] > 0 ? role->edge[i] * vanishing_cost(recolor, fit, step, entry->look) : 0;
        *cost += is_picked && !is_own ? UNPINNING_COST : 0;
        if (step->pinned_to >= 0) {
            *cost = step->pinned_to == candidate->entry ? 0 : UNPINNING_COST;
        }
    }
}

double ramp_move_cost(const Recolor *recolor, const RampFit *fit, int step,
                      const FitCandidate *from, const FitCandidate *to)
{
    const RecolorEntry *darker = &recolor->entries[from->entry];
    const RecolorEntry *lighter = &recolor->entries[to->entry];
    const FitStep *steps = &fit->steps[step];
    double lost = contrast_lost(contrast_of(steps[-1].look, steps[0].look),
                                contrast_of(darker->look, lighter->look), PLAIN_CONTRAST);
    double harshness =
        max_real(0, lighter->value - darker->value - (steps[0].value - steps[-1].value));
    return fit->role->contrast[step - 1] * lost + HARSHNESS_WEIGHT * square(harshness) +
           SWERVE_WEIGHT * recolor->hue_choice * darker->hue_share *
               chroma_gap_squared(from->miss, to->miss);
}
