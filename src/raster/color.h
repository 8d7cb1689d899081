/* Colours are stored sRGB samples with straight alpha. A clear pixel is all zeros. */
#pragma once

#include <stdalign.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    alignas(uint32_t) uint8_t r;
    uint8_t g, b, a;
} Color;

typedef struct {
    const Color *items;
    int count;
} ColorList;

/* For equality and look-ups only: the value depends on the CPU's byte order. */
static inline uint32_t color_bits(Color color)
{
    uint32_t bits;
    memcpy(&bits, &color, sizeof bits);
    return bits;
}

static inline bool color_equal(Color a, Color b)
{
    return color_bits(a) == color_bits(b);
}

/* Drops the RGB of a clear pixel. */
static inline Color color_visible(Color color)
{
    return color.a ? color : (Color){0};
}

/* a * b / 255, rounded. */
static inline uint8_t channel_times(unsigned a, unsigned b)
{
    unsigned product = a * b + 128;
    return (uint8_t)((product + (product >> 8)) >> 8);
}

/* `over` laid on `under`. */
Color color_over(Color under, Color over);

/* `share` runs from 0 (all `from`) to 1. */
Color color_mix(Color from, Color to, double share);

/* Brightness from 0 to 255, by the Rec. 601 weights. */
int color_luma(Color color);

/* The same material `steps` ramp steps lighter (warmer) or, when negative, darker (cooler). For
 * colours that belong to no ramp. */
Color color_shade(Color color, int steps);

/* rgb, rrggbb or rrggbbaa, with or without a leading #. */
bool color_parse(const char *text, Color *color);

typedef struct {
    char chars[10];
} ColorName;

/* "#rrggbb", or "#rrggbbaa" unless it is opaque. */
ColorName color_name(Color color);
