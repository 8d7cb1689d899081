#include "raster/ramp_role.h"

/* Costs, on the scale of a squared lightness: moving a step by one step costs about 0.01, and
 * giving it a neighbouring hue, such as teal for green, about 0.05. */
#define SLIGHT 0.006
#define CLEAR 0.025
#define STRONG 0.05
#define VITAL 0.09

/* clang-format off */
#define AGAINST_LAWN(weight) {RAMP_GRASS, 3, 3, weight}
#define AGAINST_SKY(weight) {RAMP_SKY, 1, 4, weight}
#define AGAINST_HORIZON(weight) {RAMP_SKY, 4, 5, weight}
#define AGAINST_SHALLOWS(weight) {RAMP_WATER, 4, 5, weight}

/* Step 0 is a material's line, 3 its body, and 2 and 4 its texture. */
#define MATERIAL \
    .area = {1, 0.7, 1, 1.5, 0.8, 0.4}, .edge = {0, 0, 0.2, 1, 0.2, 0}, .is_lit = true

static const RampRole sprite = {
    MATERIAL,
    .contrast = {CLEAR, CLEAR, VITAL, STRONG, SLIGHT},
    .backdrops = {AGAINST_LAWN(STRONG), AGAINST_SKY(CLEAR)},
    .boldness = 0.05,
};
/* From the side, earth is drawn a step darker than from above, and its darkest step lies around
 * pools, which it must not be taken for. */
static const RampRole earth = {
    .area = {1, 0.7, 1, 1.5, 0.8, 0.4},
    .contrast = {CLEAR / 2, VITAL, VITAL, STRONG, SLIGHT},
    .edge = {0.6, 1, 0.2, 1, 0.2, 0},
    .backdrops = {AGAINST_LAWN(STRONG), AGAINST_SKY(CLEAR), {RAMP_WATER, 1, 2, STRONG}},
    .is_lit = true,
};
/* Sand and snow lie in wide, quiet fields of step 3 or 4. */
static const RampRole field = {
    .area = {0.6, 0.6, 1, 1.5, 1.5, 0.5},
    .contrast = {SLIGHT, CLEAR, STRONG, CLEAR / 2, CLEAR},
    .edge = {0, 0, 0, 1, 1, 0},
    .backdrops = {AGAINST_LAWN(STRONG), AGAINST_SKY(CLEAR)},
    .boldness = -0.18,
    .is_lit = true,
};
/* Joints are step 1. */
static const RampRole wall = {
    MATERIAL,
    .contrast = {CLEAR / 2, STRONG, VITAL, STRONG, SLIGHT},
    .backdrops = {AGAINST_LAWN(CLEAR), AGAINST_SKY(STRONG)},
};
static const RampRole grass = {
    MATERIAL,
    .contrast = {STRONG, CLEAR, 2 * VITAL, VITAL, SLIGHT},
    .backdrops = {AGAINST_SKY(CLEAR)},
    .lift = 0.04,
};
static const RampRole flower = {
    .area = {0.7, 1, 1, 0.7},
    .contrast = {SLIGHT, CLEAR, SLIGHT},
    .edge = {0.5, 1, 1, 1},
    .backdrops = {AGAINST_LAWN(VITAL)},
    .is_lit = true,
};
static const RampRole sky = {
    .area = {1, 1.5, 2, 2, 1.5, 1},
    .contrast = {SLIGHT, SLIGHT, SLIGHT, SLIGHT, SLIGHT},
    .headroom = 0.3,
    .is_gradient = true,
};
static const RampRole cloud = {
    .area = {0.5, 0.7, 1, 1.2, 1.2},
    .contrast = {SLIGHT, STRONG, CLEAR, SLIGHT},
    .edge = {0.1, 0.1, 1, 1, 1},
    .backdrops = {AGAINST_SKY(VITAL), AGAINST_HORIZON(STRONG)},
    .boldness = -0.25,
};
static const RampRole orb = {
    .area = {1, 1, 1, 1},
    .contrast = {SLIGHT, SLIGHT, SLIGHT},
    .edge = {0.3, 0.6, 1, 1},
    .boldness = 0.25,
    .backdrops = {AGAINST_HORIZON(2 * VITAL)},
    .shines = true,
};
/* Where there are only values, it is darker than a path. */
static const RampRole water = {
    .area = {0.7, 1.2, 1.5, 1.5, 1.5, 1.5, 0.7},
    .contrast = {CLEAR / 2, SLIGHT, CLEAR / 2, CLEAR, CLEAR, CLEAR},
    .edge = {0, 0, 0, 0.5, 0.7, 1, 0},
    .backdrops = {AGAINST_HORIZON(STRONG)},
    .lift = -0.2, .headroom = 0.3,
    .is_gradient = true,
};
static const RampRole water_line = {
    .area = {1},
    .edge = {1},
    .backdrops = {AGAINST_SHALLOWS(VITAL), AGAINST_HORIZON(CLEAR)},
};
static const RampRole foam = {
    .area = {1, 1, 1},
    .contrast = {SLIGHT, CLEAR},
    .edge = {0.5, 1, 1},
    .backdrops = {AGAINST_SHALLOWS(VITAL)},
    .shines = true,
};
/* Without a white-hot core, a flame is flat. */
static const RampRole fire = {
    .area = {0.7, 0.7, 0.7, 1, 1, 0.3},
    .contrast = {CLEAR, STRONG, 2 * VITAL, 2 * VITAL, 2 * VITAL},
    .boldness = 0.25,
};
static const RampRole smoke = {
    .area = {0.6, 1, 1.2, 1.2, 0.8},
    .contrast = {SLIGHT, CLEAR, STRONG, CLEAR},
    .is_lit = true,
};
static const RampRole dark = {
    .area = {1, 1, 1, 1},
    .lift = -0.1,
};

static const RampRole *const roles[RAMP_COUNT] = {
    [RAMP_WATER] = &water, [RAMP_OUTLINE] = &water_line, [RAMP_FOAM] = &foam, [RAMP_RAY] = &foam,
    [RAMP_SKY] = &sky, [RAMP_SUN] = &orb, [RAMP_MOON] = &orb, [RAMP_CLOUD] = &cloud,
    [RAMP_GRASS] = &grass, [RAMP_AUTUMN] = &grass, [RAMP_FLOWER] = &flower,
    [RAMP_DIRT] = &earth, [RAMP_SAND] = &field, [RAMP_SNOW] = &field,
    [RAMP_STONE] = &wall, [RAMP_BRICK] = &wall, [RAMP_WOOD] = &wall,
    [RAMP_FIRE] = &fire, [RAMP_SMOKE] = &smoke, [RAMP_LINE] = &dark, [RAMP_SHADOW] = &dark,
};
/* clang-format on */

const RampRole *ramp_role(Ramp ramp)
{
    return roles[ramp] ? roles[ramp] : &sprite;
}
