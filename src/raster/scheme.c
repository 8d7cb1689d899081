#include "raster/scheme.h"

/* How far black sinks into the haze. */
static const double HAZE_SHARE = 0.35;

RampSet scheme_ramps(const Scheme *scheme)
{
    RampSet ramps = 0;
    for (Ramp ramp = 0; scheme->names[ramp]; ramp++) {
        ramps |= RAMP_BIT(ramp);
    }
    return ramps;
}

void scheme_spread(ColorList colors, Color *steps, int count)
{
    if (colors.count == 1) {
        for (int step = 0; step < count; step++) {
            steps[step] = color_shade(colors.items[0], step - count / 2);
        }
        return;
    }
    for (int i = 0, from = 0; i + 1 < colors.count; i++) {
        int to = round_int((i + 1.0) * (count - 1) / (colors.count - 1));
        steps[from] = colors.items[i];
        for (int step = from + 1; step < to; step++) {
            steps[step] = color_mix(colors.items[i], colors.items[i + 1],
                                    (double)(step - from) / (to - from));
        }
        steps[to] = colors.items[i + 1];
        from = to;
    }
}

Color scheme_light(SchemeLighting lighting, Color color)
{
    Color light = lighting.color;
    if (!light.a) {
        return color;
    }
    uint8_t luma = (uint8_t)color_luma(color);
    Color grey = color_mix(color, (Color){luma, luma, luma, 255}, lighting.greyness);
    Color lit = {channel_times(grey.r, light.r), channel_times(grey.g, light.g),
                 channel_times(grey.b, light.b), 255};
    lit = color_mix(lit, lighting.haze, lighting.haze.a ? HAZE_SHARE * (1 - luma / 255.0) : 0);
    lit.a = color.a;
    return lit;
}
