/* Spots, and stripes that ring a part from front to back. They lie in the part's own space, so that
 * they stay put as it moves. */
#pragma once

#include "base/arena.h"
#include "base/random.h"
#include "paint/view.h"

typedef enum {
    PATTERN_PLAIN,
    PATTERN_SPOTS,
    PATTERN_STRIPES
} Pattern;

typedef struct {
    Vec3 direction; /* from the middle of the unit ball */
    double radius;  /* in model pixels */
} Spot;

typedef struct {
    Pattern pattern;
    Vec3 radii;     /* of the part, in model pixels */
    double spacing; /* in model pixels */
    Stream stream;
    Spot *spots;
    int spot_count;
} Markings;

Markings markings_new(Pattern pattern, Vec3 radii, double spacing, Stream stream, Arena *arena);

/* Whether a marking covers the point `at`. If so, `middle` is the middle of that spot or ring. Both
 * are in the space in which the part is the unit ball. */
bool markings_cover(const Markings *markings, Vec3 at, Vec3 *middle);
