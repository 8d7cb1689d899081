/* The forms of roof, among which roof_paint() chooses. */
#pragma once

#include "gen/building/texture.h"
#include "gen/building/wing.h"

#define SLOPE_TIP 0.7 /* how far a roof's normal leans, against 1 toward the viewer */

/* Slate is darker than the middle of its ramp. */
static inline Ink roof_ink(const Facade *facade, int light)
{
    return ink_of(facade->roof_ramp, 3 + light - (facade->roof_ramp == RAMP_METAL));
}

/* Sets (x, y) to the roofing at `along` and `up`, unless that is a notch in the eaves. */
static inline void roofing_dot(const Facade *facade, int x, int y, int along, int up, int light)
{
    int relief = roofing_relief(facade, along, up);
    if (relief > -ROOFING_FLAT) {
        facade_dot(facade, x, y, roof_ink(facade, light), relief);
    }
}

static inline bool is_thatched(const Facade *facade)
{
    return facade->keys->roofing == ROOFING_THATCH;
}

void gable_paint(Facade *facade, const Wing *wing);
void dormer_paint(Facade *facade, const Wing *wing, int middle, int foot);
void cone_paint(Facade *facade, const Wing *wing);
void battlements_paint(Facade *facade, const Wing *wing);
