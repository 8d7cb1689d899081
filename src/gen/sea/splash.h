/* The parts of one splash. Its time runs from 0 to 1, and its lengths are in sizes. */
#pragma once

#include "gen/sea/shader.h"
#include "paint/shape.h"

#define USUAL_SIZE 20.0 /* pixels; a larger splash has more parts rather than only larger ones */
#define TALLEST_JET 1.9 /* at a strength of 1 */

/* Branches of a splash's stream. Its jets take those from 0 up. */
enum {
    BRANCH_PLUME = -4,
    BRANCH_CROWN,
    BRANCH_FROTH,
    BRANCH_BUBBLES
};

/* From one value to another: a stretch of a life, or the limits of a measure for CURVE_AT(). */
typedef double Range[2];

/* Eases from 0 to 1 as `age` passes through the range. */
#define RANGE_PASSED(range, age) smoothstep((range)[0], (range)[1], (age))

/* One path of thrown water. Lengths run to the right from the middle. */
typedef struct {
    double foot;          /* where it leaves the surface */
    double height, range; /* of its first drop */
    double girth;         /* the radius at its foot */
    double start, time;
} Jet;

typedef struct {
    bool leaves; /* or else it enters */
    Stream stream;
    double size;      /* the width of what passes the surface, in pixels */
    double strength;  /* scales the heights */
    double bubbles;   /* from 0 to 1: how much air goes under */
    int middle, rest; /* the column and the row of the contact */
    Jet *jets;
    int jet_count;
} Splash;

/* Gives it a crown of its own: tall or wide, and leaning to one side. */
void splash_aim_jets(Splash *splash, Arena *arena);

/* Adds the jets to a mask. Each rises as a sheet and tears into drops. */
void splash_add_jets(const Splash *splash, double time, const Canvas *mask);

/* The air that it mixes into the water: a plume, bubbles, and froth on the surface. `shallow` is
 * the water's first band. */
void splash_draw_froth(const Splash *splash, double time, Ink shallow, const Canvas *canvas);
