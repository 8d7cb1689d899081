/* What the functions that carve a form share. */
#pragma once

#include "gen/depth/shape.h"

#define NOTHING ((Texel){0})

/* A coordinate at most a tile outside the cell, brought into it. */
static inline int within(const Carving *carving, int at)
{
    int size = carving->look->size;
    return at < 0 ? at + size : at >= size ? at - size : at;
}

static inline void weather(const Carving *carving, Texel *texel, int x, int below)
{
    if (carving->toppings && below <= look_weathered(carving->look)) {
        cover_apply(carving->look, &carving->toppings[within(carving, x)], texel, below);
    }
}
