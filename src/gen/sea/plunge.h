/* The shape of a splash: a mound and ripples in the surface, and jets of drops above it. Time runs
 * from 0 to 1. */
#pragma once

#include "base/random.h"
#include "raster/canvas.h"

#define USUAL_SIZE 20.0 /* pixels; a larger splash has more parts rather than only larger ones */

typedef enum {
    MOVE_ENTER,
    MOVE_LEAVE,
    MOVE_COUNT
} Move;

/* Branches of a plunge's stream. Its jets take those from 0 up. */
enum {
    BRANCH_BUBBLES = -1,
    BRANCH_FROTH = -2,
    BRANCH_FIGURE = -3,
    BRANCH_PLUME = -4,
};

/* One path of thrown water. Lengths are in sizes, and run to the right from the middle. */
typedef struct {
    double foot;   /* where it leaves the surface */
    double height; /* that its first drop reaches */
    double range;  /* that its first drop travels */
    double girth;  /* the radius at its foot */
    double start, flight;
} Jet;

typedef struct {
    Move move;
    Stream stream;
    double size;      /* the width of what passes the surface, in pixels */
    double strength;  /* scales the heights */
    int middle, rest; /* the column and the row of the contact */
    bool ripples;     /* whether they run outward, which suits only a level surface */
    Jet *jets;        /* set by plunge_aim_jets() */
    int jet_count;
} Plunge;

/* The pixels that a splash needs around its point of contact. */
typedef struct {
    int side, above, below;
} Room;

Room plunge_room(double size, double strength);

/* Gives the splash its own figure: tall or wide, and leaning to one side. */
void plunge_aim_jets(Plunge *plunge, Arena *arena);

/* The first row of water in each of `width` columns, without the jets. */
void plunge_surface(const Plunge *plunge, double time, int width, int16_t *tops);

/* 1 at 0, falling smoothly to 0 at 1 and at -1. */
static inline double hump(double x)
{
    return fabs(x) < 1 ? (1 - x * x) * (1 - x * x) : 0;
}
