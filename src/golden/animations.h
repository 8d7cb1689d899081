/* Compares files of several frames, such as animated PNGs, frame by frame. */
#pragma once

#include "golden/pictures.h"

/* False when both are still PNGs or no pictures at all, which pictures_compare_files() serves. */
bool animations_apply(const PngFile files[2]);

typedef struct {
    const char *text; /* as in "frame 2: 1 pixel differs at x 3, y 0"; NULL if they are the same */
    Canvas highlighted; /* the first frame that differs, or else the first, as pictures_highlight()
                           shows it */
} FileDifference;

/* Their frames as they are shown, their durations, and whether they loop. */
bool animations_compare(const PngFile files[2], Arena *arena, FileDifference *difference,
                        Error *error);
