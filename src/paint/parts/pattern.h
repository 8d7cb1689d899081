/* Patterns on a part. They lie in its own space, so that they stay put as it moves. */
#pragma once

#include "base/arena.h"
#include "base/random.h"
#include "paint/view.h"

typedef enum {
    PATTERN_PLAIN,
    PATTERN_SPOTS,
    PATTERN_STRIPES, /* these ring a part from front to back; the rest lie on its faces */
    PATTERN_PATCHES,
    PATTERN_CHECKS,
    PATTERN_PLANKS,
    PATTERN_BOARDS,
    PATTERN_TILES,
    PATTERN_BRICKS,
    PATTERN_SHINGLES
} PartPattern;

typedef struct {
    Vec3 direction; /* from the middle of the unit ball */
    double radius;  /* in model pixels */
} SkinSpot;

typedef struct {
    PartPattern pattern;
    Vec3 radii;     /* of the part, in model pixels */
    double spacing; /* in model pixels */
    Stream stream;
    SkinSpot *spots;
    int spot_count;
} Markings;

Markings markings_new(PartPattern pattern, Vec3 radii, double spacing, Stream stream, Arena *arena);

/* Whether a spot or a stripe covers the point `at`. If so, `middle` is the middle of that spot or
 * ring. Both are in the space in which the part is the unit ball. */
bool markings_cover(const Markings *markings, Vec3 at, Vec3 *middle);

/* Where a pixel lies along one direction of a face, in the picture's pixels. */
typedef struct {
    double at;
    double pace;       /* the most that this changes from one pixel to the next */
    double usual_pace; /* one for the whole face, so that courses can be whole pixels; or 0 */
} FaceAxis;

/* The ramp steps that any other pattern adds there. */
int pattern_shade(const Markings *markings, FaceAxis across, FaceAxis up, double zoom);
