#include "raster/scheme.h"

#include "base/arena.h"

/* A world names the ramps that are its own. The others are the daylight ones under its light. */
typedef struct {
    const char *summary;
    uint32_t light;  /* multiplies the daylight colours; 0 leaves them alone */
    uint32_t haze;   /* what the darks sink into */
    double greyness; /* 0 to 1 */
    uint32_t ramps[RAMP_COUNT][RAMP_SLOTS];
} World;

const char *const scheme_names[] = {"ocean", "sunset", "night", NULL};

static const World
    worlds[] =
        {
            {
                .summary = "A clear day over deep blue water",
                .ramps =
                    {
                        [RAMP_WATER] = {0x0e1f4d, 0x15306b, 0x1a4a8f, 0x1f6bb3, 0x2b94cf, 0x45bfe0,
                                        0x8fe6ee},
                        [RAMP_OUTLINE] = {0xf2fdff},
                        [RAMP_FOAM] = {0x8fd3ea, 0xc9f1f7, 0xffffff},
                        [RAMP_RAY] = {0x7fdcef, 0xb5f3f2, 0xf0fff0},
                        [RAMP_SKY] = {0x3a76d2, 0x478ce0, 0x5ba4ea, 0x77bcf1, 0x9bd4f5, 0xc6ebf7},
                        [RAMP_SUN] = {0xffc45e, 0xffe084, 0xfff3b5, 0xfffef0},
                        [RAMP_MOON] = {0x8fa3cf, 0xb4c5e6, 0xdbe6f7, 0xffffff},
                        [RAMP_CLOUD] = {0x8da7dc, 0xa9c2ea, 0xc8ddf4, 0xe6f2fb, 0xffffff},
                        [RAMP_GRASS] = {0x1b4038, 0x25623f, 0x388743, 0x56a746, 0x85c850, 0xc0e66e},
                        [RAMP_AUTUMN] = {0x54282c, 0x853d2a, 0xb5632b, 0xd68f35, 0xebb94a,
                                         0xf9e07c},
                        [RAMP_FLOWER] = {0xb13e6b, 0xe8688a, 0xffa8b4, 0xfff4ee},
                        [RAMP_DIRT] = {0x38232b, 0x573431, 0x7a4b38, 0x996542, 0xb68352, 0xd3a86e},
                        [RAMP_SAND] = {0x7d5546, 0xa97a50, 0xcfa162, 0xe6c27b, 0xf4dc9a, 0xfdf2c4},
                        [RAMP_SNOW] = {0x5b6ba3, 0x8298cc, 0xabc2e6, 0xd0e2f4, 0xebf5fb, 0xffffff},
                        [RAMP_STONE] = {0x272a42, 0x41475f, 0x5e677e, 0x808a9b, 0xa6aeb6, 0xd0d3cd},
                        [RAMP_BRICK] = {0x3b2032, 0x642e39, 0x90423e, 0xb55c45, 0xd37f56, 0xedac78},
                        [RAMP_WOOD] = {0x382127, 0x5e372c, 0x875533, 0xae783e, 0xcf9e54, 0xebc87e},
                        [RAMP_METAL] = {0x1d2438, 0x344360, 0x506888, 0x7793ad, 0xa7c2d1, 0xe2f2f4},
                        [RAMP_ICE] = {0x2a4a8c, 0x3c76b8, 0x59a5d9, 0x86cdec, 0xb9eaf6, 0xf1feff},
                        [RAMP_FUR] = {0x331d26, 0x573029, 0x7e4830, 0xa2653b, 0xc2864d, 0xdeaa6b},
                        [RAMP_CREAM] = {0x73514d, 0xa17a66, 0xc9a482, 0xe6c9a0, 0xf7e6c2, 0xfffbea},
                        [RAMP_CLOTH] = {0x451834, 0x77203b, 0xac2e3e, 0xd84a40, 0xf27a52, 0xffb27c},
                        [RAMP_JELLY] = {0x173c4f, 0x1b6463, 0x229170, 0x3fbd7a, 0x81e08c, 0xd2fab8},
                        [RAMP_FIRE] = {0x701f2c, 0xb5352a, 0xe8662a, 0xfaa032, 0xffd65a, 0xfff8c4},
                        [RAMP_SMOKE] = {0x45445a, 0x68677c, 0x9190a0, 0xbcbac2, 0xe6e3e2},
                        [RAMP_LINE] = {0x1a1326, 0x33243a},
                        [RAMP_SHADOW] = {0x100d24, 0x161430, 0x1c1b3c, 0x232348},
                    },
            },
            {
                .summary = "A low sun, violet water and warm light",
                .light = 0xffc4a8,
                .haze = 0x2c1648,
                .greyness = 0.1,
                .ramps =
                    {
                        [RAMP_WATER] = {0x150e33, 0x211749, 0x352263, 0x522d7c, 0x7d3c8c, 0xb3538f,
                                        0xea8291},
                        [RAMP_OUTLINE] = {0xffd9a0},
                        [RAMP_FOAM] = {0xe08c9a, 0xffbfa3, 0xffeccb},
                        [RAMP_RAY] = {0xf58f86, 0xffbb8a, 0xffe6ad},
                        [RAMP_SKY] = {0x35286b, 0x5b3782, 0x8f478a, 0xc95d82, 0xf0866f, 0xfdb572},
                        [RAMP_SUN] = {0xf7835e, 0xffae62, 0xffd889, 0xfff3c6},
                        [RAMP_CLOUD] = {0x6b4088, 0x9e508c, 0xd86c87, 0xf89c84, 0xffd4a0},
                    },
            },
            {
                .summary = "Moonlight on dark water",
                .light = 0x7088c8,
                .haze = 0x0a0c26,
                .greyness = 0.35,
                .ramps =
                    {
                        [RAMP_WATER] = {0x050818, 0x090f2a, 0x0e1a3f, 0x142a57, 0x1d3f70, 0x2b5c8c,
                                        0x4c88b0},
                        [RAMP_OUTLINE] = {0xa9cdea},
                        [RAMP_FOAM] = {0x4f7bab, 0x84acd3, 0xcbe3f5},
                        [RAMP_RAY] = {0x4c7fb5, 0x7fb0d9, 0xc3e0f2},
                        [RAMP_SKY] = {0x090b24, 0x0f1434, 0x161f47, 0x202d5b, 0x2d3f70, 0x405685},
                        [RAMP_SUN] = {0x6784ba, 0x9bb5dc, 0xcfdff2, 0xf5f9ff},
                        [RAMP_CLOUD] = {0x1f2852, 0x2c3968, 0x3f5183, 0x5c73a3, 0x8ba3c9},
                    },
            },
};

_Static_assert(COUNT_OF(worlds) + 1 == COUNT_OF(scheme_names), "each world needs a name");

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
    return worlds[builtin].summary;
}

void scheme_load(Scheme *scheme, int builtin)
{
    const World *world = &worlds[builtin];
    *scheme = (Scheme){0};
    for (Ramp ramp = 0; ramp < RAMP_COUNT; ramp++) {
        bool own = world->ramps[ramp][0] != 0;
        bool relit = !own && world->light && ramp != RAMP_FIRE && ramp != RAMP_MOON;
        for (int step = 0; step < ramp_steps(ramp); step++) {
            Color color = color_of((own ? world : &worlds[0])->ramps[ramp][step]);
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
