/* A ring of round lobes along the edge of one of a vignette's bands. */
#pragma once

#include "base/random.h"
#include "raster/canvas.h"

typedef struct {
    Point at; /* from the screen's centre, in pixels */
    int size;
    double phase; /* of its bobbing, in turns */
} FringeLobe;

typedef struct {
    FringeLobe *lobes;
    int count;
} Fringe;

/* Lobes of up to `size` pixels, around the superellipse of the given radii and power. */
Fringe fringe_new(Point radii, double power, int size, Stream stream, Arena *arena);

/* The ring in one frame. */
typedef struct {
    double phase;     /* of the loop */
    double creeps[4]; /* by which its left, right, top and bottom are drawn in, as shares */
    bool bobs;        /* each lobe also moves on its own */
} FringeFrame;

/* Darkens an indexed canvas to `ink` under the lobes. */
void fringe_draw(Fringe fringe, const Canvas *canvas, Ink ink, const FringeFrame *moment);
