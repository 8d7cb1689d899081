/* The trunks, roots and boughs of trees and pines. */
#pragma once

#include "gen/props/prop.h"

enum {
    LIMBS_MAX = 7 /* a trunk, three roots and three boughs */
};

/* A curve from `from` to `to`, pulled toward `bend`, whose radius tapers. */
typedef struct {
    Point from, bend, to;
    double thick, thin;
} Limb;

typedef struct {
    Limb limbs[LIMBS_MAX]; /* the trunk first */
    int count;
    Stream stream;
} Wood;

/* A trunk from the middle of the bottom row to `top`, and up to three roots. */
Wood wood_grow(const Canvas *canvas, Stream stream, Point top, double radius);

/* It leaves the trunk at the top, or as much lower as it needs to rise to `end`. */
void wood_add_bough(Wood *wood, Point end);

void wood_paint(const Wood *wood, const Canvas *canvas);
