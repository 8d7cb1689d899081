/* A torch on a bracket, to show where a light is. */
#pragma once

#include "base/random.h"
#include "gen/depth/extrusion.h"

typedef struct {
    int x, y; /* of the heart of the flame */
    int depth;
    double size; /* 1 suits tiles of 16 pixels */
    Stream stream;
} Torch;

/* The flame licks `cycles` times while `phase` runs from 0 to 1. */
void torch_draw(const Surface *surface, Torch torch, double phase, int cycles, Arena *scratch);
