#include "paint/air.h"

/* Where black and white lie, in lengths of the ramp from its darkest step. */
static const double BLACK_AT = -0.55, WHITE_AT = 1.3;
static const double DEEPEST = 0.16;  /* of the darkest step that is left in the air's black */
static const double PALEST = 0.5;    /* of white in its white */
static const double HUE_LOSS = 1.45; /* a thing loses its own hue this much faster than its shape */
static const double FINENESS = 3;    /* tones for each step, so that layers share their colours */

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

double air_step_of(Air air, Color daylight)
{
    return lerp(BLACK_AT, WHITE_AT, color_luma(daylight) / 255.0) * (ramp_steps(air.ramp) - 1);
}

Color air_veil(Air air, Color color, double step, double haze, double tint)
{
    double seen = round_int(lerp(step, air.horizon, haze) * FINENESS) / FINENESS;
    Color veiled =
        color_mix(color, air_color(air, seen), lerp(tint, 1, min_real(1, haze * HUE_LOSS)));
    veiled.a = color.a;
    return veiled;
}
