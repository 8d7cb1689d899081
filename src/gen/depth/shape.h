/* The shapes of a kit, and how each is carved from a material. */
#pragma once

#include "gen/depth/look.h"

typedef enum {
    SHAPE_BLOCK,
    SHAPE_HALF,
    SHAPE_PLATFORM,
    SHAPE_FENCE,
    SHAPE_PILLAR,
    SHAPE_SLOPE,
    SHAPE_GENTLE,
    SHAPE_ARCH,
    SHAPE_CRATE,
    SHAPE_LADDER,
    SHAPE_VINE,
    SHAPE_CEILING, /* from here on, a kit has them only if it asks */
    SHAPE_BACK,
    SHAPE_COUNT
} KitShape;

extern const char *const shape_names[];

typedef struct Carving Carving;

/* A shape has one form or more, such as a slope up and one down. Sides are MASK_N and so on. */
typedef struct {
    const char *name;
    KitShape shape;
    int lean; /* -1 or 1: which half of an arch it is, or the foot of a rise or of a fall */
    Texel (*carve)(const Carving *carving, int x, int y);
    int options;        /* the sides that may join a neighbour or end; each mix is a tile */
    int joins;          /* the sides that always run on into a neighbour */
    int full;           /* the sides at which it fills its cell like a block */
    bool stands;        /* on a floor, where it casts a shadow */
    double left, right; /* its top at either side, in tiles down from the top of its cell */
    Point collision[6]; /* in tiles */
    int collision_count;
} Form;

extern const Form forms[];
extern const int form_count;

struct Carving {
    const Form *form;
    const KitLook *look;
    const Wall *wall;
    const Topping *toppings; /* NULL if it has no open top */
    int joins;
    Rect room; /* what ground may fill of its cell, and beyond the cell at the sides that join */
    int seam_rows; /* see Fit */
};

/* `area` is in pixels from the cell's top left. */
Solid shape_carve(const Carving *carving, Rect area, Arena *arena);

/* fitting.c. Each gives the texel at (x, y) from the top left of its cell. */
Texel fitting_pillar(const Carving *carving, int x, int y);
Texel fitting_crate(const Carving *carving, int x, int y);
Texel fitting_fence(const Carving *carving, int x, int y);
Texel fitting_ladder(const Carving *carving, int x, int y);
Texel fitting_vine(const Carving *carving, int x, int y);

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
