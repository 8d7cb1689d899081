#include "raster/ramp_role.h"

#include "base/arena.h"

/* Costs, on the scale of a squared lightness: moving a step by one step costs about 0.01, and
 * giving it a neighbouring hue, such as teal for green, about 0.05. */
#define SLIGHT 0.006
#define CLEAR 0.025
#define VITAL 0.09

/* Step 0 is a material's line, 3 its body, and 2 and 4 its texture. */
#define MATERIAL_AREA .area = {0.5, 0.7, 1, 1.5, 0.8, 0.4}
#define MATERIAL_CONTRAST .contrast = {SLIGHT, CLEAR, VITAL, 2 * CLEAR, SLIGHT}
#define MATERIAL MATERIAL_AREA, MATERIAL_CONTRAST, .edge = {0, 0, 0.2, 1, 0.2, 0}, .is_lit = true

#define AGAINST_LAWN(weight)                                                                       \
    {                                                                                              \
        RAMP_GRASS, 3, 3, weight                                                                   \
    }
#define AGAINST_SKY(weight)                                                                        \
    {                                                                                              \
        RAMP_SKY, 1, 4, weight                                                                     \
    }
#define AGAINST_SHALLOWS(weight)                                                                   \
    {                                                                                              \
        RAMP_WATER, 4, 5, weight                                                                   \
    }

static const RampRole sprite = {MATERIAL, .backdrops = {AGAINST_LAWN(VITAL), AGAINST_SKY(CLEAR)}};
static const RampRole ground = {MATERIAL,
                                .backdrops = {AGAINST_LAWN(2 * CLEAR), AGAINST_SKY(CLEAR)}};
static const RampRole wall = {MATERIAL, .backdrops = {AGAINST_LAWN(CLEAR), AGAINST_SKY(2 * CLEAR)},
                              .lift = -0.06};
static const RampRole grass = {MATERIAL_AREA, .contrast = {SLIGHT, CLEAR, 2 * VITAL, VITAL, SLIGHT},
                               .edge = {0, 0, 0, 1}, .backdrops = {AGAINST_SKY(CLEAR)},
                               .is_lit = true};
static const RampRole sky = {.area = {1, 1.5, 2, 2, 1.5, 1},
                             .contrast = {SLIGHT, SLIGHT, SLIGHT, SLIGHT, SLIGHT},
                             .is_gradient = true};
static const RampRole water = {.area = {0.7, 1.2, 1.5, 1.5, 1.5, 1.5, 0.7},
                               .contrast = {CLEAR, CLEAR, CLEAR, CLEAR, CLEAR, CLEAR},
                               .edge = {0, 0, 0, 0, 0.3, 1, 0},
                               .backdrops = {{RAMP_SKY, 4, 5, CLEAR}},
                               .is_gradient = true};
static const RampRole cloud = {.area = {0.5, 0.7, 1, 1.2, 1.2},
                               .contrast = {SLIGHT, CLEAR, CLEAR, SLIGHT},
                               .edge = {0.3, 0.5, 1, 1, 1},
                               .backdrops = {AGAINST_SKY(VITAL)}};
static const RampRole orb = {.area = {1, 1, 1, 1},
                             .contrast = {SLIGHT, SLIGHT, SLIGHT},
                             .edge = {0.3, 0.6, 1, 1},
                             .backdrops = {{RAMP_SKY, 2, 5, VITAL}}};
static const RampRole foam = {.area = {1, 1, 1},
                              .contrast = {SLIGHT, CLEAR},
                              .edge = {0.5, 1, 1},
                              .backdrops = {AGAINST_SHALLOWS(VITAL)}};
static const RampRole water_line = {
    .area = {1}, .edge = {1}, .backdrops = {AGAINST_SHALLOWS(VITAL), {RAMP_SKY, 4, 5, CLEAR}}};
static const RampRole flower = {.area = {0.7, 1, 1, 0.7},
                                .contrast = {SLIGHT, CLEAR, SLIGHT},
                                .edge = {0.5, 1, 1, 1},
                                .backdrops = {AGAINST_LAWN(VITAL)},
                                .is_lit = true};
static const RampRole fire = {.area = {0.7, 1, 1, 1, 1, 0.7},
                              .contrast = {CLEAR, CLEAR, CLEAR, 2 * CLEAR, CLEAR}};
static const RampRole smoke = {
    .area = {0.6, 1, 1.2, 1.2, 0.8}, .contrast = {SLIGHT, CLEAR, 2 * CLEAR, CLEAR}, .is_lit = true};
/* Lines and shadows have to be dark, whatever their hue. */
static const RampRole line = {.area = {1, 1, 1, 1}, .lift = -0.1};

const RampRole *ramp_role(Ramp ramp)
{
    static const RampRole *const roles[RAMP_COUNT] = {
        [RAMP_WATER] = &water,   [RAMP_OUTLINE] = &water_line,
        [RAMP_FOAM] = &foam,     [RAMP_RAY] = &foam,
        [RAMP_SKY] = &sky,       [RAMP_SUN] = &orb,
        [RAMP_MOON] = &orb,      [RAMP_CLOUD] = &cloud,
        [RAMP_GRASS] = &grass,   [RAMP_AUTUMN] = &grass,
        [RAMP_FLOWER] = &flower, [RAMP_DIRT] = &ground,
        [RAMP_SAND] = &ground,   [RAMP_SNOW] = &ground,
        [RAMP_STONE] = &wall,    [RAMP_BRICK] = &wall,
        [RAMP_FIRE] = &fire,     [RAMP_SMOKE] = &smoke,
        [RAMP_LINE] = &line,     [RAMP_SHADOW] = &line,
    };
    return roles[ramp] ? roles[ramp] : &sprite;
}
