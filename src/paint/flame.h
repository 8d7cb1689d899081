/* A flame of nested flat tones: a round foot that holds still, and tongues that rise out of it,
 * pinch off and shrink away. */
#pragma once

#include "base/random.h"
#include "paint/shape.h"

enum {
    FLAME_COATS = 5
};

typedef struct {
    Stream stream;
    Point foot;    /* the middle of its lowest edge */
    Point heading; /* the unit vector along which it burns */
    double width, height;
    double phase; /* of its loop, in turns */
    double vigor; /* from 0, a candle's one calm tongue, to 1 */
    double lean;  /* pixels by which its tip is blown clockwise */
    double heart; /* from 0 to 1: how far its hottest part lies from its foot toward its middle */
    Ramp ramp;
} Flame;

/* From its foot, no part of it lies farther to a side than this, leaning apart. */
double flame_reach(const Flame *flame);

/* The ink of a coat, from 0 for the rim. */
Ink flame_ink(Ramp ramp, int coat);

/* Lay each coat on all the flames before the next, and they merge. The brush gives the canvas,
 * which is indexed and holds only flames, and the wrap. */
void flame_draw_coat(const Brush *brush, const Flame *flame, int coat);

/* After the coats of flames like this one: keeps the hottest tones off the edge, and clears strays.
 */
void flame_tidy(const Canvas *canvas, const Flame *flame, Wrap wrap, Arena *scratch);

/* One flame alone, tidied. */
void flame_draw(const Canvas *canvas, const Flame *flame, Arena *scratch);
