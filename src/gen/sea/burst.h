/* Wedges of light around a point, as a map of tones. */
#pragma once

#include "base/pool.h"
#include "gen/sea/light.h"

typedef struct {
    int width, height;
    Point centre;
    int count;
    double aim, arc; /* in turns; the aim is to the right of straight down */
    double length, shimmer;
} BurstSpec;

typedef struct Burst Burst;

/* A count of wedges that suits a length and an arc. */
int burst_usual_count(Stream stream, double length, double arc);

const Burst *burst_new(Arena *arena, Pool *pool, Stream stream, BurstSpec spec);

/* Writes a tone, from 0 to OVERLAY_TONES, for every pixel of a map of the spec's size. */
void burst_cast(const Burst *burst, double phase, const Canvas *map, Arena *scratch);
