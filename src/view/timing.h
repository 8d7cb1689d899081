/* Which cel each clip shows at a time. */
#pragma once

#include "view/stage.h"

typedef struct {
    int64_t time; /* in milliseconds; below 0 every clip shows its poster */
    int64_t loop; /* unless 0, each clip is sped up or slowed to play whole times in this long */
} Moment;

#define MOMENT_STILL ((Moment){-1, 0})

int timing_cel(const Clip *clip, Moment moment);

/* The next time at which a clip changes, or INT64_MAX when nothing moves. */
int64_t timing_next_change(const Stages *stages, Moment moment);

/* The last time, up to `time`, at which a clip changed. */
int64_t timing_last_change(const Stages *stages, int64_t time);

/* A length for one loop of everything: exact if that is short, else that of the longest clip. It
 * is 0 when nothing moves. */
int64_t timing_loop(const Stages *stages);

/* The duration of the shortest cel that moves. */
int64_t timing_shortest(const Stages *stages);
