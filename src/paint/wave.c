#include "paint/wave.h"

Wave wave_new(Arena *arena, int width, int cycles)
{
    Wave wave = {width, ARENA_ARRAY(arena, double, width), ARENA_ARRAY(arena, double, width)};
    for (int x = 0; x < width; x++) {
        double turns = (double)x * cycles / width;
        wave.sines[x] = sin_turns(turns);
        wave.cosines[x] = cos_turns(turns);
    }
    return wave;
}

void wave_sample(const Wave *wave, double phase, double *values)
{
    double along = cos_turns(phase);
    double across = sin_turns(phase);
    for (int x = 0; x < wave->width; x++) {
        values[x] = wave->sines[x] * along - wave->cosines[x] * across;
    }
}
