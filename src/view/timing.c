#include "view/timing.h"

enum {
    EXACT_LOOP_MS_MAX = 6000
};

/* Walks the clips that have more than one cel. Start with `{stages}`. */
typedef struct {
    const Stages *stages;
    int stage, clip;
} Walk;

static const Clip *next_moving(Walk *walk)
{
    for (; walk->stage < walk->stages->count; walk->stage++, walk->clip = 0) {
        const Stage *stage = &walk->stages->items[walk->stage];
        while (walk->clip < stage->clip_count) {
            const Clip *clip = &stage->clips[walk->clip++];
            if (clip->count > 1) {
                return clip;
            }
        }
    }
    return NULL;
}

static int64_t period_of(const Clip *clip)
{
    return clip->ends[clip->count - 1];
}

/* `time` lies within the clip's period. */
static int cel_within(const Clip *clip, int64_t time)
{
    int low = 0, high = clip->count - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (clip->ends[middle] > time) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

/* The clip's milliseconds in one of the viewer's. */
static double pace_of(const Clip *clip, int64_t loop)
{
    int64_t period = period_of(clip);
    int64_t plays = (loop + period / 2) / period;
    return plays ? (double)(plays * period) / (double)loop : 1;
}

static int64_t own_time(const Clip *clip, Moment moment)
{
    return (int64_t)((double)moment.time * pace_of(clip, moment.loop));
}

int timing_cel(const Clip *clip, Moment moment)
{
    return moment.time < 0 ? clip->poster
                           : cel_within(clip, own_time(clip, moment) % period_of(clip));
}

int64_t timing_next_change(const Stages *stages, Moment moment)
{
    int64_t next = INT64_MAX;
    Walk walk = {.stages = stages};
    for (const Clip *clip; (clip = next_moving(&walk));) {
        int64_t time = own_time(clip, moment), within = time % period_of(clip);
        int64_t end = time - within + clip->ends[cel_within(clip, within)];
        int64_t change = (int64_t)ceil((double)end / pace_of(clip, moment.loop));
        next = change < next ? change : next;
    }
    return next > moment.time ? next : moment.time + 1;
}

int64_t timing_last_change(const Stages *stages, int64_t time)
{
    int64_t last = INT64_MIN;
    Walk walk = {.stages = stages};
    for (const Clip *clip; (clip = next_moving(&walk));) {
        int64_t within = time % period_of(clip);
        int cel = cel_within(clip, within);
        int64_t start = time - within + (cel ? clip->ends[cel - 1] : 0);
        last = start > last ? start : last;
    }
    return last == INT64_MIN ? time : last;
}

/* The least that is a multiple of both, or any number past the limit when that is. */
static int64_t common_multiple(int64_t a, int64_t b)
{
    int64_t multiple = a;
    while (multiple <= EXACT_LOOP_MS_MAX && multiple % b) {
        multiple += a;
    }
    return multiple;
}

int64_t timing_loop(const Stages *stages)
{
    int64_t longest = 0, exact = 1;
    Walk walk = {.stages = stages};
    for (const Clip *clip; (clip = next_moving(&walk));) {
        int64_t period = period_of(clip);
        longest = period > longest ? period : longest;
        exact = common_multiple(exact, period);
    }
    return longest && exact <= EXACT_LOOP_MS_MAX ? exact : longest;
}

int64_t timing_shortest(const Stages *stages)
{
    int64_t shortest = INT64_MAX;
    Walk walk = {.stages = stages};
    for (const Clip *clip; (clip = next_moving(&walk));) {
        for (int cel = 0; cel < clip->count; cel++) {
            int64_t duration = clip->ends[cel] - (cel ? clip->ends[cel - 1] : 0);
            shortest = duration < shortest ? duration : shortest;
        }
    }
    return shortest;
}
