/* Where the water ends and the air begins, in every column of every frame. */
#pragma once

#include "base/arena.h"
#include "base/random.h"

typedef struct {
    double step_chance;
    double wavelength; /* in pixels */
    double chop;       /* 0 for round crests, 1 for sharp ones */
    double curl;       /* from 0 to 1; it hollows the front of a wave */
    int speed;         /* wavelengths travelled to the right in one loop */
} Swell;

/* The top of one wave in one frame. */
typedef struct {
    double x;        /* from 0 up to the width */
    double strength; /* from 0 to 1; it swells and fades as the wave travels */
} Peak;

typedef struct {
    int width, frames;
    int rest;          /* the first row of still water */
    int band;          /* the most that a column strays from rest */
    int crest, trough; /* the least and the greatest top, once waterline_measure() has run */
    int16_t *tops;     /* the first row of water in each column, frame after frame */
    Peak *peaks;       /* of waves only, frame after frame */
    int peak_count;    /* in each frame */
    int heading;       /* -1 when waves travel left, or else 1 */
} Waterline;

static inline int16_t *waterline_tops(const Waterline *line, int frame)
{
    return line->tops + (size_t)frame * (size_t)line->width;
}

static inline Peak *waterline_peaks(const Waterline *line, int frame)
{
    return line->peaks + (size_t)frame * (size_t)line->peak_count;
}

/* The tops are still to be set, by one of the functions below or by springs_shape(). */
Waterline waterline_new(Arena *arena, int width, int frames, int rest, int band);

/* Sets a frame from each column's height above rest, which must lie within the band. */
void waterline_set(const Waterline *line, int frame, const double *rises);

/* A closed random walk, whose steps slide up to `sway` pixels each way and never pass each other.
 */
void waterline_walk(const Waterline *line, Stream stream, double step_chance, double sway,
                    Arena *arena);

/* A smoothed walk and two sines that travel in opposite directions. */
void waterline_waves(Waterline *line, Stream stream, Swell swell, Arena *arena);

void waterline_measure(Waterline *line);

/* The mean of the tops within `radius` of each column. */
float *waterline_smooth(Arena *arena, const int16_t *tops, int width, int radius);
