#include "raster/color.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/maths.h"

Color color_over(Color under, Color over)
{
    unsigned top = over.a * 255U;
    unsigned bottom = under.a * (255U - over.a);
    unsigned total = top + bottom;
    if (total == 0) {
        return (Color){0};
    }
    return (Color){
        (uint8_t)((over.r * top + under.r * bottom + total / 2) / total),
        (uint8_t)((over.g * top + under.g * bottom + total / 2) / total),
        (uint8_t)((over.b * top + under.b * bottom + total / 2) / total),
        (uint8_t)((total + 127) / 255),
    };
}

static uint8_t mix_channel(uint8_t from, uint8_t to, double share)
{
    return (uint8_t)clamp_int(round_int(lerp(from, to, share)), 0, 255);
}

Color color_mix(Color from, Color to, double share)
{
    return (Color){mix_channel(from.r, to.r, share), mix_channel(from.g, to.g, share),
                   mix_channel(from.b, to.b, share), mix_channel(from.a, to.a, share)};
}

int color_luma(Color color)
{
    return (299 * color.r + 587 * color.g + 114 * color.b + 500) / 1000;
}

Color color_shade(Color color, int steps)
{
    for (; steps < 0; steps++) {
        color = (Color){channel_times(color.r, 184), channel_times(color.g, 184),
                        channel_times(color.b, 200), color.a};
        color = color_mix(color, (Color){28, 16, 56, color.a}, 0.08);
    }
    for (; steps > 0; steps--) {
        color = color_mix(color, (Color){255, 250, 214, color.a}, 0.27);
    }
    return color;
}

bool color_parse(const char *text, Color *color)
{
    text += text[0] == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != 3 && digits != 6 && digits != 8)) {
        return false;
    }
    uint32_t bits = (uint32_t)strtoul(text, NULL, 16);
    if (digits == 3) {
        bits = ((bits & 0xf00) << 8 | (bits & 0xf0) << 4 | (bits & 0xf)) * 0x11;
    }
    if (digits != 8) {
        bits = bits << 8 | 0xff;
    }
    *color =
        (Color){(uint8_t)(bits >> 24), (uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits};
    return true;
}

ColorName color_name(Color color)
{
    ColorName name;
    snprintf(name.chars, sizeof name.chars, "#%02x%02x%02x%02x", color.r, color.g, color.b,
             color.a);
    if (color.a == 255) {
        name.chars[7] = '\0';
    }
    return name;
}
