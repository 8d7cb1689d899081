/* A sine along a strip, with a whole number of cycles so that it tiles. Its phase can be turned
 * for the price of two multiplications a column. */
#pragma once

#include "base/arena.h"
#include "base/maths.h"

typedef struct {
    int width;
    double *sines, *cosines;
} Wave;

/* The number of cycles that comes nearest to `wavelength` pixels; at least 1. */
static inline int wave_cycles(int width, double wavelength)
{
    return max_int(1, round_int(width / wavelength));
}

Wave wave_new(Arena *arena, int width, int cycles);

/* Fills a row with values from -1 to 1. The wave travels right as `phase`, in turns, grows. */
void wave_sample(const Wave *wave, double phase, double *values);
