/* A ramp becomes the cheapest path through the palette from dark to light, found by Viterbi's
 * algorithm. A step pays for leaving the ramp's hues, for a change of lightness and for vanishing
 * into its backdrop. Two steps pay for losing their contrast, and for swerving between hues. */
#include "raster/ramp_role.h"
#include "raster/recolor.h"

enum {
    /* Of a large palette, the nearest entries to each step are priced, and a path is sought through
     * the cheapest of those. More would cost time and seldom change the path. */
    PRICED_PER_STEP = 24,
    CANDIDATES_PER_STEP = 8,
    /* With its ends and so many steps in the palette, a ramp was picked from it, and the mixes
     * between those steps repeat them. */
    PICKED_STEPS = 3,
    FEW_COLORS = 8,
    SOME_COLORS = 16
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

/* Between bands, more lightness than this is softened by dither even in a palette of 16. */
static const double HARSH_JUMP = 0.3;

/* The share of a ramp's chroma that is left where it would reach black or white. */
static const double END_CHROMA = 0.3;

/* The pull of violet or yellow for each unit of lightness from the ramp's middle, and its limit,
 * as shares of the ramp's own chroma. */
static const double HUE_SHIFT = 4, HUE_SHIFT_MAX = 0.9;

/* An entry is judged by this share against the step's own hue, and by the rest against the hue
 * that the ramp has at the entry's lightness. */
static const double OWN_HUE_SHARE = 0.2;

/* How much of a scheme's darkness surfaces are spared where a palette has only values. */
static const double GLOOM_UNDONE = 0.7;

/* Outweighs everything else: a colour that is in the palette stays as it is. */
static const double UNPINNING_COST = 1000;

typedef struct {
    Oklab look;
    double value;  /* the lightness to aim for */
    int position;  /* in the ramp; steps are sorted by lightness */
    int pinned_to; /* the entry that it is already, or -1 */
} Step;

typedef struct {
    Step steps[RAMP_STEPS_MAX];
    int count;
    int entries[RAMP_STEPS_MAX]; /* the result, by step */
} Fit;

typedef struct {
    const Recolor *recolor;
    const Scheme *scheme;
    Arena *scratch;
    double gloom;                     /* the lightness that the scheme takes from surfaces */
    const Fit *backdrops[RAMP_COUNT]; /* of the shared colours, made on demand */
} Fitter;

/* An entry that a path may pass through. */
typedef struct {
    int entry;
    Chroma miss; /* from the ramp's chroma at the entry's lightness */
    double costs[RAMP_STEPS_MAX];
    int previous[RAMP_STEPS_MAX];
} Candidate;

static const Fit *backdrop_fit(Fitter *fitter, Ramp ramp);

static double square(double value)
{
    return value * value;
}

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
static Chroma chroma_at(const Fit *fit, double lightness)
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
static Chroma hue_shifted(const Fit *fit, Chroma chroma, double lightness)
{
    static const Chroma violet = {0.34, -0.94}, yellow = {0.17, 0.98};
    double above = lightness - fit->steps[fit->count / 2].look.lightness;
    Chroma toward = above < 0 ? violet : yellow;
    double reach = min_real(HUE_SHIFT * fabs(above), HUE_SHIFT_MAX) * chroma_strength(chroma);
    Chroma shifted = {chroma.x + reach * toward.x, chroma.y + reach * toward.y};
    return chroma_scaled(shifted,
                         chroma_strength(chroma) / max_real(chroma_strength(shifted), DBL_EPSILON));
}

static double vanishing_cost(Fitter *fitter, const RampRole *role, const Step *step, Oklab look)
{
    double cost = 0;
    for (const RampBackdrop *backdrop = role->backdrops; backdrop->weight > 0; backdrop++) {
        const Fit *behind = backdrop_fit(fitter, backdrop->ramp);
        for (int i = backdrop->first; i <= backdrop->last; i++) {
            double before = contrast_of(step->look, behind->steps[i].look);
            Oklab ground = fitter->recolor->entries[behind->entries[i]].look;
            double after = role->shines && look.lightness < ground.lightness - SAME_LIGHTNESS
                               ? 0
                               : contrast_of(look, ground);
            cost += backdrop->weight * contrast_lost(before, after, PLAIN_EDGE) /
                    (backdrop->last - backdrop->first + 1);
        }
    }
    return cost;
}

static void price_entry(Fitter *fitter, const RampRole *role, const Fit *fit, Candidate *candidate)
{
    const PaletteEntry *entry = &fitter->recolor->entries[candidate->entry];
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
        const Step *step = &fit->steps[i];
        double hue = lerp(foreign, recolor_hue_cost(step->look.chroma, entry), OWN_HUE_SHARE);
        double *cost = &candidate->costs[i];
        *cost = role->area[i] *
                (fitter->recolor->hue_choice * hue + square(entry->value - step->value));
        *cost +=
            role->edge[i] > 0 ? role->edge[i] * vanishing_cost(fitter, role, step, entry->look) : 0;
        *cost += is_picked && !is_own ? UNPINNING_COST : 0;
        if (step->pinned_to >= 0) {
            *cost = step->pinned_to == candidate->entry ? 0 : UNPINNING_COST;
        }
    }
}

/* Keeps the entries that are among the `most` cheapest for any step. Returns how many. */
static int keep_best(Candidate *all, int count, int steps, int most, Arena *scratch)
{
    if (count <= most) {
        return count;
    }
    bool *kept = ARENA_ARRAY(scratch, bool, count);
    for (int step = 0; step < steps; step++) {
        int best[PRICED_PER_STEP + 1];
        int found = 0;
        for (int i = 0; i < count; i++) {
            int at = found;
            for (; at > 0 && all[i].costs[step] < all[best[at - 1]].costs[step]; at--) {
                best[at] = best[at - 1];
            }
            best[at] = i;
            found += found < most;
        }
        for (int i = 0; i < found; i++) {
            kept[best[i]] = true;
        }
    }
    int total = 0;
    for (int i = 0; i < count; i++) {
        if (kept[i]) {
            all[total++] = all[i];
        }
    }
    return total;
}

static int list_candidates(const Recolor *recolor, const Fit *fit, Candidate *candidates,
                           Arena *scratch)
{
    for (int i = 0; i < recolor->count; i++) {
        const PaletteEntry *entry = &recolor->entries[i];
        candidates[i].entry = i;
        for (const Step *step = fit->steps; step < fit->steps + fit->count; step++) {
            candidates[i].costs[step - fit->steps] =
                step->pinned_to == i
                    ? -1
                    : square(entry->value - step->value) +
                          recolor->hue_choice *
                              chroma_gap_squared(entry->look.chroma, step->look.chroma);
        }
    }
    return keep_best(candidates, recolor->count, fit->count, PRICED_PER_STEP, scratch);
}

/* From `from` at the step before `step` to `to` at it. */
static double move_cost(const Recolor *recolor, const RampRole *role, const Fit *fit, int step,
                        const Candidate *from, const Candidate *to)
{
    const PaletteEntry *darker = &recolor->entries[from->entry];
    const PaletteEntry *lighter = &recolor->entries[to->entry];
    const Step *steps = &fit->steps[step];
    double lost = contrast_lost(contrast_of(steps[-1].look, steps[0].look),
                                contrast_of(darker->look, lighter->look), PLAIN_CONTRAST);
    double harshness =
        max_real(0, lighter->value - darker->value - (steps[0].value - steps[-1].value));
    return role->contrast[step - 1] * lost + HARSHNESS_WEIGHT * square(harshness) +
           SWERVE_WEIGHT * recolor->hue_choice * darker->hue_share *
               chroma_gap_squared(from->miss, to->miss);
}

static void find_path(const Recolor *recolor, const RampRole *role, Candidate *candidates,
                      int count, Fit *fit)
{
    for (int step = 1; step < fit->count; step++) {
        for (Candidate *to = candidates; to < candidates + count; to++) {
            double least = DBL_MAX;
            for (const Candidate *from = candidates; from <= to; from++) {
                double cost = from->costs[step - 1];
                cost += cost < least ? move_cost(recolor, role, fit, step, from, to) : 0;
                if (cost < least) {
                    least = cost;
                    to->previous[step] = (int)(from - candidates);
                }
            }
            to->costs[step] += least;
        }
    }
    int last = fit->count - 1;
    int at = 0;
    for (int i = 1; i < count; i++) {
        at = candidates[i].costs[last] < candidates[at].costs[last] ? i : at;
    }
    for (int step = last; step >= 0; step--) {
        fit->entries[step] = candidates[at].entry;
        at = candidates[at].previous[step];
    }
}

static double value_for(const Fitter *fitter, const RampRole *role, double lightness)
{
    double by_role = lightness + role->lift + (role->is_lit ? GLOOM_UNDONE * fitter->gloom : 0);
    return lerp(min_real(by_role, 1 - role->headroom), lightness, fitter->recolor->hue_choice);
}

static Fit fit_ramp(Fitter *fitter, Ramp ramp, const Color *inks)
{
    const Recolor *recolor = fitter->recolor;
    const RampRole *role = ramp_role(ramp);
    Fit fit = {0};
    for (; fit.count < ramp_steps(ramp); fit.count++) {
        Color color = inks[ink_of(ramp, fit.count)];
        Oklab look = oklab_of(&recolor->levels, color);
        int at = fit.count;
        for (; at > 0 && fit.steps[at - 1].look.lightness > look.lightness; at--) {
            fit.steps[at] = fit.steps[at - 1];
        }
        fit.steps[at] = (Step){look, value_for(fitter, role, look.lightness), fit.count,
                               recolor_find(recolor, color)};
    }
    Candidate *candidates = ARENA_ARRAY(fitter->scratch, Candidate, recolor->count);
    int count = list_candidates(recolor, &fit, candidates, fitter->scratch);
    for (int i = 0; i < count; i++) {
        price_entry(fitter, role, &fit, &candidates[i]);
    }
    count = keep_best(candidates, count, fit.count, CANDIDATES_PER_STEP, fitter->scratch);
    find_path(recolor, role, candidates, count, &fit);
    return fit;
}

static const Fit *backdrop_fit(Fitter *fitter, Ramp ramp)
{
    if (!fitter->backdrops[ramp]) {
        Fit fit = fit_ramp(fitter, ramp, fitter->scheme->shared);
        fitter->backdrops[ramp] = arena_copy(fitter->scratch, &fit, 1, sizeof fit);
    }
    return fitter->backdrops[ramp];
}

/* A step that had to repeat a neighbour, between two colours, is shown as a check of both. */
static void mark_dither(const Recolor *recolor, const Fit *fit, bool *dithered)
{
    for (int i = 1; i + 1 < fit->count; i++) {
        const int *entry = &fit->entries[i];
        const Step *step = &fit->steps[i];
        bool in_order =
            step[-1].position == i - 1 && step->position == i && step[1].position == i + 1;
        double jump =
            recolor->entries[entry[1]].look.lightness - recolor->entries[entry[-1]].look.lightness;
        bool is_wanted =
            recolor->count <= FEW_COLORS || (recolor->count <= SOME_COLORS && jump > HARSH_JUMP);
        dithered[i] = is_wanted && in_order && !dithered[i - 1] && step->pinned_to < 0 &&
                      (entry[-1] == entry[0]) != (entry[0] == entry[1]);
    }
}

void recolor_ramps(const Recolor *recolor, Scheme *scheme, RampSet ramps, Arena *scratch)
{
    Ink stone = ink_of(RAMP_STONE, 3);
    Fitter fitter = {recolor, scheme, scratch,
                     .gloom = oklab_of(&recolor->levels, scheme->daylight[stone]).lightness -
                              oklab_of(&recolor->levels, scheme->shared[stone]).lightness};
    for (Ramp ramp = 0; ramp < RAMP_COUNT; ramp++) {
        if (!(ramps & RAMP_BIT(ramp))) {
            continue;
        }
        Fit fit = fit_ramp(&fitter, ramp, scheme->inks);
        if (ramp_role(ramp)->is_gradient) {
            mark_dither(recolor, &fit, &scheme->dithered[ink_of(ramp, 0)]);
        }
        for (int i = 0; i < fit.count; i++) {
            Color *color = &scheme->inks[ink_of(ramp, fit.steps[i].position)];
            Color entry = recolor->entries[fit.entries[i]].color;
            *color = color_visible((Color){entry.r, entry.g, entry.b, color->a});
        }
    }
}
