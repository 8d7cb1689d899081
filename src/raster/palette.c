#include "raster/palette.h"

#include "base/maths.h"
#include "base/words.h"

void palette_add_ramps(Palette *palette, const Scheme *scheme, RampSet ramps)
{
    for (Ramp ramp = 0; ramp < RAMP_COUNT; ramp++) {
        for (int step = 0; ramps & RAMP_BIT(ramp) && step < ramp_steps(ramp); step++) {
            Ink ink = ink_of(ramp, step);
            palette->colors[ink] = scheme->inks[ink];
            palette->inks[ink] = ink;
            palette->schemes[ink] = scheme;
            palette->used[ink] = true;
        }
    }
}

/* Two schemes may give one ramp different inks, and one ink to different ramps. */
static bool stands_for(const Palette *palette, int slot, const Scheme *scheme, Ink ink)
{
    Ink held = palette->inks[slot];
    if (!held || !ink || palette->schemes[slot] == scheme) {
        return held == ink;
    }
    Ramp ramp = ink_ramp(ink);
    return ink_step(held) == ink_step(ink) &&
           word_equal(palette_ramp_name(palette, slot), scheme->names[ramp]) &&
           memcmp(&palette->schemes[slot]->inks[held - ink_step(held)],
                  &scheme->inks[ink_of(ramp, 0)], (size_t)ramp_steps(ramp) * sizeof(Color)) == 0;
}

int palette_add(Palette *palette, Color color)
{
    return palette_add_ink(palette, color, NULL, INK_CLEAR);
}

int palette_add_ink(Palette *palette, Color color, const Scheme *scheme, Ink ink)
{
    if (color.a == 0 && ink == INK_CLEAR) {
        return 0;
    }
    int free_slot = ink != INK_CLEAR && !palette->used[ink] ? ink : -1;
    for (int slot = 1; slot < INK_COUNT; slot++) {
        if (!palette->used[slot]) {
            free_slot = free_slot < 0 ? slot : free_slot;
        } else if (color_equal(palette->colors[slot], color) &&
                   stands_for(palette, slot, scheme, ink)) {
            return slot;
        }
    }
    if (free_slot > 0) {
        palette->colors[free_slot] = color;
        palette->inks[free_slot] = ink;
        palette->schemes[free_slot] = scheme;
        palette->used[free_slot] = true;
    }
    return free_slot;
}

void palette_fade(Palette *palette, Ink ink, double opacity)
{
    palette->colors[ink].a = (uint8_t)round_int(palette->colors[ink].a * opacity);
}

bool color_table_number_row(ColorTable *table, const Color *pixels, int width, uint8_t *numbers)
{
    enum {
        STRETCH = 8 /* pixel art is mostly runs and dither, so most repeat the one before */
    };
    for (int x = 0; x < width;) {
        if (x && x + STRETCH <= width &&
            memcmp(pixels + x, pixels + x - STRETCH, STRETCH * sizeof *pixels) == 0) {
            memcpy(numbers + x, numbers + x - STRETCH, STRETCH);
            x += STRETCH;
            continue;
        }
        for (int end = min_int(width, x + STRETCH); x < end; x++) {
            int number = color_table_number(table, color_visible(pixels[x]));
            if (number < 0) {
                return false;
            }
            numbers[x] = (uint8_t)number;
        }
    }
    return true;
}

void palette_mark_used(bool *restrict used, const uint8_t *restrict row, int width)
{
    /* Pixel art is mostly runs and dither, so most words repeat the one before. */
    uint64_t previous = 0;
    int x = 0;
    for (; x + (int)sizeof previous <= width; x += (int)sizeof previous) {
        uint64_t word;
        memcpy(&word, row + x, sizeof word);
        if (word != previous || x == 0) {
            for (size_t i = 0; i < sizeof word; i++) {
                used[row[(size_t)x + i]] = true;
            }
        }
        previous = word;
    }
    for (; x < width; x++) {
        used[row[x]] = true;
    }
}
