/* Generators draw with inks, not colours. An ink is a step of a ramp, darkest first, and fits a
 * byte. The ramps that C names have the same inks in every plan. Any other ramp that a preset
 * names takes that preset's next spare Ramp, so such an ink means nothing without its Scheme. */
#pragma once

#include <stdint.h>

#include "base/maths.h"

/* Each row is the constant, the name in presets and the number of steps. The colours are in
 * presets/schemes/, and a ramp that only presets name needs no row here. */
#define RAMPS(X)                                                                                   \
    X(WATER, "water", 7)                                                                           \
    X(OUTLINE, "outline", 1)                                                                       \
    X(FOAM, "foam", 3)                                                                             \
    X(RAY, "ray", 3)                                                                               \
    X(SKY, "sky", 6)                                                                               \
    X(SUN, "sun", 4)                                                                               \
    X(MOON, "moon", 4)                                                                             \
    X(CLOUD, "cloud", 5)                                                                           \
    X(GRASS, "grass", 6)                                                                           \
    X(AUTUMN, "autumn", 6)                                                                         \
    X(FLOWER, "flower", 4)                                                                         \
    X(DIRT, "dirt", 6)                                                                             \
    X(SAND, "sand", 6)                                                                             \
    X(SNOW, "snow", 6)                                                                             \
    X(STONE, "stone", 6)                                                                           \
    X(BRICK, "brick", 6)                                                                           \
    X(WOOD, "wood", 6)                                                                             \
    X(METAL, "metal", 6)                                                                           \
    X(ICE, "ice", 6)                                                                               \
    X(FUR, "fur", 6)                                                                               \
    X(CREAM, "cream", 6)                                                                           \
    X(CLOTH, "cloth", 6)                                                                           \
    X(JELLY, "jelly", 6)                                                                           \
    X(FIRE, "fire", 6)                                                                             \
    X(SMOKE, "smoke", 5)                                                                           \
    X(LINE, "line", 2)                                                                             \
    X(SHADOW, "shadow", 4)

enum {
    RAMP_STEPS_MAX = 7,
    SPARE_RAMP_STEPS = 6,
    INK_CLEAR = 0,
    INK_COUNT = 256
};

/* Inks are numbered from 1 with no gaps, ramp after ramp. */
#define RAMP_INKS(constant, name, steps)                                                           \
    INK_FIRST_##constant, INK_LAST_##constant = INK_FIRST_##constant - 1 + (steps),
enum {
    INK_BEFORE_FIRST,
    RAMPS(RAMP_INKS) INK_FIRST_SPARE,
    SPARE_RAMP_COUNT = (INK_COUNT - INK_FIRST_SPARE) / SPARE_RAMP_STEPS,
    INK_END = INK_FIRST_SPARE + SPARE_RAMP_COUNT * SPARE_RAMP_STEPS
};

#define RAMP_CONSTANT(constant, name, steps) RAMP_##constant,
typedef enum {
    RAMP_NONE = -1, /* what a ramp key holds for "auto" or "none" */
    RAMPS(RAMP_CONSTANT) RAMP_FIRST_SPARE,
    RAMP_COUNT = RAMP_FIRST_SPARE + SPARE_RAMP_COUNT
} Ramp;

typedef uint8_t Ink;

/* Ramps as bits: `RAMP_BIT(RAMP_SKY) | RAMP_BIT(RAMP_SUN)`. RAMP_NONE has no bit. */
typedef uint64_t RampSet;
#define RAMP_BIT(ramp) ((RampSet)1 << ((ramp) + 1) >> 1)

/* Of the ramps that C names, NULL-terminated. A Scheme has the names of the spare ones too. */
extern const char *const ramp_names[RAMP_FIRST_SPARE + 1];

/* Where an ink lies: its ramp, and how many steps are darker and lighter. */
typedef struct {
    int8_t ramp, darker, lighter;
} InkPlace;

extern const InkPlace ink_places[];

/* The steps of the ramp of that name, whichever Ramp it takes. */
int ramp_steps_by_name(const char *name);

/* The key's ramp, or `usual` where it is "auto". */
static inline Ramp ramp_or(Ramp ramp, Ramp usual)
{
    return ramp == RAMP_NONE ? usual : ramp;
}

static inline int ramp_steps(Ramp ramp)
{
#define RAMP_STEPS(constant, name, steps) steps,
    static const uint8_t steps[] = {RAMPS(RAMP_STEPS) SPARE_RAMP_STEPS};
    return steps[min_int(ramp, RAMP_FIRST_SPARE)];
}

/* `step` is held within the ramp. */
static inline Ink ink_of(Ramp ramp, int step)
{
#define RAMP_FIRST_INK(constant, name, steps) INK_FIRST_##constant,
    static const uint8_t firsts[] = {RAMPS(RAMP_FIRST_INK) INK_FIRST_SPARE};
    int row = min_int(ramp, RAMP_FIRST_SPARE);
    return (Ink)(firsts[row] + (ramp - row) * SPARE_RAMP_STEPS +
                 clamp_int(step, 0, ramp_steps(ramp) - 1));
}

/* RAMP_NONE for INK_CLEAR. */
static inline Ramp ink_ramp(Ink ink)
{
    return (Ramp)ink_places[ink].ramp;
}

static inline int ink_step(Ink ink)
{
    return ink_places[ink].darker;
}

/* Lighter by `steps`, or darker when negative, as far as the ramp goes. Clear stays clear. */
static inline Ink ink_shade(Ink ink, int steps)
{
    return (Ink)(ink + clamp_int(steps, -ink_places[ink].darker, ink_places[ink].lighter));
}
