#include "sheet/playing.h"

#include <stdbool.h>
#include <stddef.h>

const char *const play_directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse", NULL};

static bool turns(Playing playing)
{
    return playing.direction >= PLAY_PINGPONG && playing.count > 1;
}

int64_t playing_length(Playing playing)
{
    if (!playing.passes) {
        return turns(playing) ? 2 * (playing.count - 1) : playing.count;
    }
    return turns(playing) ? (int64_t)playing.passes * (playing.count - 1) + 1
                          : (int64_t)playing.passes * playing.count;
}

int playing_frame(Playing playing, int step)
{
    int round = (int)playing_length((Playing){playing.count, playing.direction, 0});
    int frame = step % round < playing.count ? step % round : round - step % round;
    bool reverses = playing.direction == PLAY_REVERSE || playing.direction == PLAY_PINGPONG_REVERSE;
    return reverses ? playing.count - 1 - frame : frame;
}
