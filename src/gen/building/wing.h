/* A building is one or two wings, each a stack of storeys under a roof. */
#pragma once

#include "gen/building/facade.h"

typedef struct {
    int left, width;
    int foot;  /* the y below its lowest row */
    int depth; /* of its front wall */
    int reach; /* the rows that its length takes up, as it runs back from the viewer */
    int flank; /* the columns that its right side takes up, when it is seen from the side */
    int storeys;
    int bays, door_bay; /* the door's is -1 for none */
    RoofForm roof;
    bool round;
    bool joins; /* its roof runs back into a higher one */
} Wing;

#define FACING_FLANK ((Vec3){1, 0, 0.4})

/* The y of the top of that many storeys. */
static inline int wing_level(const Facade *facade, const Wing *wing, int storeys)
{
    int ground = facade->keys->kind == BUILDING_HOUSE ? 31 : 35;
    return wing->foot - (storeys ? facade_length(facade, ground + 25 * (storeys - 1)) : 0);
}

/* From -1 to 1, for a column of a span. */
static inline double span_across(int left, int width, int x)
{
    return (2 * (x - left) + 1.0) / width - 1;
}

/* The rows by which a round wing's courses have curved up at `across`. */
static inline int wing_bow(const Wing *wing, double across)
{
    return wing->round ? round_int(wing->reach * (1 - half_chord(1, across)) / 2) : 0;
}

/* What holds all of it. This ends at the foot, so that no outline lifts it off the ground. */
Rect building_room(const Facade *facade);

/* About the pixels from its eaves to its ridge, along the roofing. */
int building_slope(const Facade *facade);

/* All the wings and what stands by them. Gives the ground that they cover. */
Rect building_paint(Facade *facade);

void walls_paint(Facade *facade, const Wing *wing);
void roof_paint(Facade *facade, const Wing *wing);

/* `box` is the glass, or the door's leaf. */
void window_paint(Facade *facade, Rect box, Walling walling, bool dressed);
void door_paint(Facade *facade, Rect box, Walling walling);
void shop_window_paint(Facade *facade, Rect box);

void porch_paint(Facade *facade, Rect door);
void awning_paint(Facade *facade, Rect box);
void chimney_paint(Facade *facade, int x, int foot, int top);
void pennant_paint(Facade *facade, int x, int foot);

/* These hang from a wall at (x, y). `side` is -1 for its left end and 1 for its right. */
void sign_paint(Facade *facade, int x, int y, int side);
void lantern_paint(Facade *facade, int x, int y);

void weeds_paint(Facade *facade, int left, int right, int foot);
void barrel_paint(Facade *facade, int x, int foot);
void leaves_paint(Facade *facade, Rect box, bool grounded);
