#include "raster/oklab.h"

#include "base/arena.h"

/* The chroma at which a colour stops being a tinted grey. */
static const double GREY_CHROMA = 0.03;

/* Oklab's hue angles, in degrees, and where they are moved to. Hues draw apart where the name of a
 * colour changes, as from gold to lime or blue to mauve, and together within one name. */
static const double HUE_MOVES[][2] = {{0, 0},     {29, 25},   {60, 52},   {105, 88},
                                      {130, 140}, {150, 158}, {195, 200}, {240, 228},
                                      {268, 250}, {300, 302}, {330, 335}, {360, 360}};

void linear_levels_fill(LinearLevels *levels)
{
    for (int level = 0; level < 256; level++) {
        double share = level / 255.0;
        levels->of[level] =
            share <= 0.04045 ? share / 12.92 : pow_real((share + 0.055) / 1.055, 2.4);
    }
}

uint8_t level_of_linear(double light)
{
    light = clamp_real(light, 0, 1);
    return (uint8_t)round_int(
        255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * pow_real(light, 1 / 2.4) - 0.055));
}

/* Ottosson's "toe". Without it, #060606 is as far from black as from #202020. */
static double with_toe(double lightness)
{
    const double k1 = 0.206, k2 = 0.03, k3 = (1 + k1) / (1 + k2);
    double lead = k3 * lightness - k1;
    return (lead + sqrt(lead * lead + 4 * k2 * k3 * lightness)) / 2;
}

static Chroma chroma_of(double a, double b)
{
    double degrees = 360 * fraction(angle_turns(a, b));
    int to = 1;
    while (to < COUNT_OF(HUE_MOVES) - 1 && HUE_MOVES[to][0] < degrees) {
        to++;
    }
    const double *low = HUE_MOVES[to - 1];
    const double *high = HUE_MOVES[to];
    double turns = lerp(low[1], high[1], (degrees - low[0]) / (high[0] - low[0])) / 360;
    double chroma = length_of(a, b);
    double strength = chroma / sqrt(chroma + GREY_CHROMA);
    return (Chroma){strength * cos_turns(turns), strength * sin_turns(turns)};
}

Oklab oklab_of(const LinearLevels *levels, Color color)
{
    double r = levels->of[color.r];
    double g = levels->of[color.g];
    double b = levels->of[color.b];
    double l = pow_real(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b, 1.0 / 3);
    double m = pow_real(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b, 1.0 / 3);
    double s = pow_real(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b, 1.0 / 3);
    return (Oklab){with_toe(0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s),
                   chroma_of(1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
                             0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s)};
}
