#include "paint/air.h"

/* Where black and white lie, in lengths of the ramp from its darkest step. */
static const double BLACK_AT = -0.55, WHITE_AT = 1.3;
static const double DEEPEST = 0.16;  /* of the darkest step that is left in the air's black */
static const double PALEST = 0.75;   /* of white in its white */
static const double HUE_LOSS = 1.45; /* a thing loses its own hue this much faster than its shape */
static const double VIVID = 80; /* levels between its channels, from which a colour is not grey */
static const double GREY_LOSS = 1.3; /* the further power by which a grey loses its hue */
static const double FINENESS = 4;    /* tones for each step, so that layers share their colours */

Color air_color(Air air, double step)
{
    const Color *inks = air.scheme->inks;
    int last = ramp_steps(air.ramp) - 1;
    double length = max_int(1, last);
    if (step < 0) {
        Color darkest = inks[ink_of(air.ramp, 0)];
        Color black = color_mix(inks[ink_of(RAMP_SHADOW, 0)], darkest, DEEPEST);
        return color_mix(darkest, black, min_real(1, step / (BLACK_AT * length)));
    }
    if (step > last) {
        double beyond = min_real(1, (step - last) / ((WHITE_AT - 1) * length));
        return color_mix(inks[ink_of(air.ramp, last)], (Color){255, 255, 255, 255},
                         beyond * PALEST);
    }
    int below = floor_int(step);
    return color_mix(inks[ink_of(air.ramp, below)], inks[ink_of(air.ramp, below + 1)],
                     step - below);
}

Hazed air_hazed(Air air, Color color, Color daylight)
{
    int spread = max_int(daylight.r, max_int(daylight.g, daylight.b)) -
                 min_int(daylight.r, min_int(daylight.g, daylight.b));
    double along = lerp(BLACK_AT, WHITE_AT, color_luma(daylight) / 255.0);
    return (Hazed){color, along * (ramp_steps(air.ramp) - 1), 1 - min_real(1, spread / VIVID)};
}

Color air_haze(Air air, Hazed thing, double haze, double tint)
{
    double seen = round_int(lerp(thing.step, air.horizon, haze) * FINENESS) / FINENESS;
    double kept = pow_real((1 - tint) * (1 - haze * HUE_LOSS), 1 + GREY_LOSS * thing.grey);
    Color mixed = color_mix(air_color(air, seen), thing.color, kept);
    mixed.a = thing.color.a;
    return mixed;
}
