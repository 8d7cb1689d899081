/* Generators draw with inks, not colours. An ink is a step of a ramp, darkest first, and has the
 * same number in every scheme. */
#pragma once

#include <stdint.h>

#include "base/maths.h"

/* Each row is the constant, the name in presets, the number of steps and what it colours. */
#define RAMPS(X)                                                                                   \
    X(WATER, "water", 7, "Silhouettes, five depth bands, and sunlit water")                        \
    X(OUTLINE, "outline", 1, "The line around water")                                              \
    X(FOAM, "foam", 3, "Foam, spray, bubbles, rain and wind")                                      \
    X(RAY, "ray", 3, "Shafts of light")                                                            \
    X(SKY, "sky", 6, "The sky, from overhead to the horizon")                                      \
    X(SUN, "sun", 4, "The sun, its halo and its reflection")                                       \
    X(MOON, "moon", 4, "The moon and the stars")                                                   \
    X(CLOUD, "cloud", 5, "Clouds")                                                                 \
    X(GRASS, "grass", 6, "Grass, turf and green leaves")                                           \
    X(AUTUMN, "autumn", 6, "Dry grass and fallen leaves")                                          \
    X(FLOWER, "flower", 4, "Petals")                                                               \
    X(DIRT, "dirt", 6, "Earth")                                                                    \
    X(SAND, "sand", 6, "Sand")                                                                     \
    X(SNOW, "snow", 6, "Snow")                                                                     \
    X(STONE, "stone", 6, "Rock and masonry")                                                       \
    X(BRICK, "brick", 6, "Brick")                                                                  \
    X(WOOD, "wood", 6, "Wood")                                                                     \
    X(METAL, "metal", 6, "Metal")                                                                  \
    X(ICE, "ice", 6, "Ice")                                                                        \
    X(FUR, "fur", 6, "A creature's coat")                                                          \
    X(CREAM, "cream", 6, "Bellies, muzzles and bone")                                              \
    X(CLOTH, "cloth", 6, "Clothes and red shells")                                                 \
    X(JELLY, "jelly", 6, "Slimes and other soft creatures")                                        \
    X(FIRE, "fire", 6, "Flames, sparks and gold")                                                  \
    X(SMOKE, "smoke", 5, "Smoke and dust")                                                         \
    X(LINE, "line", 2, "Dark outlines and eyes")                                                   \
    X(SHADOW, "shadow", 4, "Cast shadows and vignettes")

#define RAMP_CONSTANT(constant, name, steps, use) RAMP_##constant,
typedef enum {
    RAMPS(RAMP_CONSTANT) RAMP_COUNT
} Ramp;

enum {
    RAMP_SLOTS = 8,
    INK_CLEAR = 0,
    INK_COUNT = 256
};

typedef uint8_t Ink;

/* Ramps as bits: `RAMP_BIT(RAMP_SKY) | RAMP_BIT(RAMP_SUN)`. */
typedef uint32_t RampSet;
#define RAMP_BIT(ramp) ((RampSet)1 << (ramp))

#define RAMP_NAME(constant, name, steps, use) name,

/* NULL-terminated, so that a preset can choose a ramp with PARAM_CHOICE. */
extern const char *const ramp_names[RAMP_COUNT + 1];
extern const char *const ramp_uses[RAMP_COUNT];

/* "auto", and then the names. */
extern const char *const ramp_choices[RAMP_COUNT + 2];

static inline Ramp ramp_chosen(int choice, Ramp usual)
{
    return choice ? (Ramp)(choice - 1) : usual;
}

static inline int ramp_steps(Ramp ramp)
{
#define RAMP_STEPS(constant, name, steps, use) steps,
    static const uint8_t steps[RAMP_COUNT] = {RAMPS(RAMP_STEPS)};
    return steps[ramp];
}

/* `step` is held within the ramp. */
static inline Ink ink_of(Ramp ramp, int step)
{
    return (Ink)(((int)ramp + 1) * RAMP_SLOTS + clamp_int(step, 0, ramp_steps(ramp) - 1));
}

/* `ink` must not be INK_CLEAR. */
static inline Ramp ink_ramp(Ink ink)
{
    return (Ramp)(ink / RAMP_SLOTS - 1);
}

static inline int ink_step(Ink ink)
{
    return ink % RAMP_SLOTS;
}

/* Lighter by `steps`, or darker when negative, as far as the ramp goes. Clear stays clear. */
static inline Ink ink_shade(Ink ink, int steps)
{
    return ink == INK_CLEAR ? ink : ink_of(ink_ramp(ink), ink_step(ink) + steps);
}
