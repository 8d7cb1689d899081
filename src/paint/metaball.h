/* Metaballs: round things that swell toward each other and merge, as drops and flames do. */
#pragma once

#include "paint/shape.h"

typedef struct {
    int width, height;
    int16_t *pulls;   /* the sum of all the balls' on each pixel, row by row */
    int16_t *columns; /* room for one row of a ball */
} Metaballs;

Metaballs metaballs_new(int width, int height, Arena *arena);

/* With a `weight` of 1, the most, a ball alone is its ellipse. Give less to balls that overlap. */
void metaballs_add(const Metaballs *balls, Ellipse ball, double weight);

/* On an indexed canvas that is at least as large. */
void metaballs_draw(const Metaballs *balls, const Canvas *canvas, Ink ink);
