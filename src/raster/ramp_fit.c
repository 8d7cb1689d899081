/* A ramp becomes the cheapest path through the palette from dark to light, found by Viterbi's
 * algorithm. */
#include "raster/ramp_cost.h"

enum {
    /* Of a large palette, the nearest entries to each step are priced, and a path is sought through
     * the cheapest of those. More would cost time and seldom change the path. */
    PRICED_PER_STEP = 24,
    CANDIDATES_PER_STEP = 8,
    /* Palettes that dither every gradient, and those that dither only a harsh jump. */
    FEW_COLORS = 8,
    SOME_COLORS = 16
};

/* Between bands, more lightness than this is softened by dither even in a palette of 16. */
static const double HARSH_JUMP = 0.3;

/* How much of a scheme's darkness surfaces are spared where a palette has only values. */
static const double GLOOM_UNDONE = 0.7;

typedef struct {
    const Recolor *recolor;
    const Scheme *scheme;
    Arena *scratch;
    double gloom;                         /* the lightness that the scheme takes from surfaces */
    const RampFit *backdrops[RAMP_COUNT]; /* of the shared colours, made on demand */
} Fitter;

static const RampFit *backdrop_fit(Fitter *fitter, Ramp ramp);

/* Keeps the entries that are among the `most` cheapest for any step. Returns how many. */
static int keep_best(FitCandidate *all, int count, int steps, int most, Arena *scratch)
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

static int list_candidates(const Recolor *recolor, const RampFit *fit, FitCandidate *candidates,
                           Arena *scratch)
{
    for (int i = 0; i < recolor->count; i++) {
        const RecolorEntry *entry = &recolor->entries[i];
        candidates[i].entry = i;
        for (const FitStep *step = fit->steps; step < fit->steps + fit->count; step++) {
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

static void find_path(const Recolor *recolor, FitCandidate *candidates, int count, RampFit *fit)
{
    for (int step = 1; step < fit->count; step++) {
        for (FitCandidate *to = candidates; to < candidates + count; to++) {
            double least = DBL_MAX;
            for (const FitCandidate *from = candidates; from <= to; from++) {
                double cost = from->costs[step - 1];
                cost += cost < least ? ramp_move_cost(recolor, fit, step, from, to) : 0;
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

static RampFit fit_ramp(Fitter *fitter, Ramp ramp, const Color *inks)
{
    const Recolor *recolor = fitter->recolor;
    const RampRole *role = ramp_role(ramp);
    RampFit fit = {.role = role};
    for (int i = 0; role->backdrops[i].weight > 0; i++) {
        fit.backdrops[i] = backdrop_fit(fitter, role->backdrops[i].ramp);
    }
    for (; fit.count < ramp_steps(ramp); fit.count++) {
        Color color = inks[ink_of(ramp, fit.count)];
        Oklab look = oklab_of(&recolor->levels, color);
        int at = fit.count;
        for (; at > 0 && fit.steps[at - 1].look.lightness > look.lightness; at--) {
            fit.steps[at] = fit.steps[at - 1];
        }
        fit.steps[at] = (FitStep){look, value_for(fitter, role, look.lightness), fit.count,
                                  recolor_find(recolor, color)};
    }
    FitCandidate *candidates = ARENA_ARRAY(fitter->scratch, FitCandidate, recolor->count);
    int count = list_candidates(recolor, &fit, candidates, fitter->scratch);
    for (int i = 0; i < count; i++) {
        ramp_price_entry(recolor, &fit, &candidates[i]);
    }
    count = keep_best(candidates, count, fit.count, CANDIDATES_PER_STEP, fitter->scratch);
    find_path(recolor, candidates, count, &fit);
    return fit;
}

static const RampFit *backdrop_fit(Fitter *fitter, Ramp ramp)
{
    if (!fitter->backdrops[ramp]) {
        RampFit fit = fit_ramp(fitter, ramp, fitter->scheme->shared);
        fitter->backdrops[ramp] = arena_copy(fitter->scratch, &fit, 1, sizeof fit);
    }
    return fitter->backdrops[ramp];
}

/* A step that had to repeat a neighbour, between two colours, is shown as a check of both. */
static void mark_dither(const Recolor *recolor, const RampFit *fit, bool *dithered)
{
    for (int i = 1; i + 1 < fit->count; i++) {
        const int *entry = &fit->entries[i];
        const FitStep *step = &fit->steps[i];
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
        RampFit fit = fit_ramp(&fitter, ramp, scheme->inks);
        if (fit.role->is_gradient) {
            mark_dither(recolor, &fit, &scheme->dithered[ink_of(ramp, 0)]);
        }
        for (int i = 0; i < fit.count; i++) {
            Color *color = &scheme->inks[ink_of(ramp, fit.steps[i].position)];
            Color entry = recolor->entries[fit.entries[i]].color;
            *color = color_visible((Color){entry.r, entry.g, entry.b, color->a});
        }
    }
}
