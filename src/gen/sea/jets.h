/* The shape of a splash: a dent and ripples in the surface, and jets of drops above it. Lengths
 * are in pixels, and time runs from 0 to 1. */
#pragma once

#include "base/random.h"
#include "raster/canvas.h"

typedef enum {
    MOVE_ENTER,
    MOVE_LEAVE,
    MOVE_COUNT
} Move;

typedef struct {
    Move move;
    Stream stream;
    double size;     /* the width of what passes the surface */
    double strength; /* scales the heights */
    int middle, rest;
    bool ripples; /* whether they run outward, which suits only a level surface */
} Plunge;

/* The room that a splash needs around its point of contact. */
typedef struct {
    int side, above, below;
} Room;

Room plunge_room(double size, double strength);

/* The first row of water in each of `width` columns, without the jets. */
void plunge_surface(const Plunge *plunge, double time, int width, int16_t *tops);

/* Rows above rest that the far side of the crown reaches in a column, seen across the hole. */
int plunge_far_wall(const Plunge *plunge, double time, int x);

/* Adds the jets and their drops to a mask, as metaballs. */
void plunge_add_jets(const Plunge *plunge, double time, const Canvas *mask, Arena *scratch);
