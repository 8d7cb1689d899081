#include "raster/scheme.h"

#include "raster/worlds.h"

static Color color_of(uint32_t rgb)
{
    return (Color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
}

static Color under_light(const World *world, Color color)
{
    uint8_t luma = (uint8_t)color_luma(color);
    Color grey = color_mix(color, (Color){luma, luma, luma, 255}, world->greyness);
    Color light = color_of(world->light);
    Color lit = {channel_times(grey.r, light.r), channel_times(grey.g, light.g),
                 channel_times(grey.b, light.b), 255};
    return color_mix(lit, color_of(world->haze), 0.35 * (1 - luma / 255.0));
}

const char *scheme_summary(int builtin)
{
    return worlds[builtin]->summary;
}

void scheme_load(Scheme *scheme, int builtin)
{
    const World *world = worlds[builtin];
    *scheme = (Scheme){0};
    for (Ramp ramp = 0; ramp < RAMP_COUNT; ramp++) {
        bool own = world->ramps[ramp][0] != 0;
        bool relit = !own && world->light && ramp != RAMP_FIRE && ramp != RAMP_MOON;
        for (int step = 0; step < ramp_steps(ramp); step++) {
            Color color = color_of((own ? world : worlds[0])->ramps[ramp][step]);
            scheme->inks[ink_of(ramp, step)] = relit ? under_light(world, color) : color;
        }
    }
}

void scheme_set_ramp(Scheme *scheme, Ramp ramp, ColorList colors)
{
    Color *steps = &scheme->inks[ink_of(ramp, 0)];
    int count = ramp_steps(ramp);
    if (colors.count == 1) {
        for (int step = 0; step < count; step++) {
            steps[step] = color_shade(colors.items[0], step - count / 2);
        }
        return;
    }
    for (int i = 0, from = 0; i + 1 < colors.count; i++) {
        int to = round_int((i + 1.0) * (count - 1) / (colors.count - 1));
        for (int step = from; step <= to; step++) {
            steps[step] = color_mix(colors.items[i], colors.items[i + 1],
                                    (double)(step - from) / (to - from));
        }
        from = to;
    }
}
