/* The colours behind an indexed canvas. Slot 0 is always clear. A generator's own inks lie in
 * the slots of their own numbers; imported colours take whatever slots are free. */
#pragma once

#include "raster/scheme.h"

typedef struct {
    Color colors[INK_COUNT];
    Ink inks[INK_COUNT]; /* the ramp step that a slot stands for, or INK_CLEAR for none */
    const Scheme *schemes[INK_COUNT]; /* whose ink that is: each source has a scheme of its own */
    bool used[INK_COUNT];
} Palette;

/* Claims the slots of `ramps`. Call it before adding any other colour. */
void palette_add_ramps(Palette *palette, const Scheme *scheme, RampSet ramps);

/* The slot that holds `color` as a step of no ramp. Takes a free slot if there is no such slot
 * yet, and returns -1 if none is free. */
int palette_add(Palette *palette, Color color);

/* The same for a colour that stands for an ink of `scheme`, or for none with INK_CLEAR. */
int palette_add_ink(Palette *palette, Color color, const Scheme *scheme, Ink ink);

/* The name of the ramp that a slot is a step of, or NULL. */
static inline const char *palette_ramp_name(const Palette *palette, int slot)
{
    Ink ink = palette->inks[slot];
    return ink ? palette->schemes[slot]->names[ink_ramp(ink)] : NULL;
}

/* A slot's colour as it is in every scheme, for whatever decides where pixels go. */
static inline Color palette_daylight(const Palette *palette, int slot)
{
    Ink ink = palette->inks[slot];
    return ink ? palette->schemes[slot]->daylight[ink] : palette->colors[slot];
}

/* Makes one of the palette's own inks translucent. `opacity` runs from 0 to 1. */
void palette_fade(Palette *palette, Ink ink, double opacity);

/* Sets `used` for each slot in a row of pixels. */
void palette_mark_used(bool *restrict used, const uint8_t *restrict row, int width);

/* Gives each distinct colour a number, in the order in which they come. Start with `{0}`. */
typedef struct {
    Color colors[INK_COUNT];
    int count;
    uint16_t buckets[4 * INK_COUNT]; /* a number plus one, or 0 when empty */
} ColorTable;

/* Returns -1 for the 257th colour. */
static inline int color_table_number(ColorTable *table, Color color)
{
    enum {
        BUCKET_BITS = 10
    };
    uint32_t at = color_bits(color) * 0x9e3779b1U >> (32 - BUCKET_BITS);
    for (; table->buckets[at]; at = (at + 1) % (1U << BUCKET_BITS)) {
        if (color_equal(table->colors[table->buckets[at] - 1], color)) {
            return table->buckets[at] - 1;
        }
    }
    if (table->count == INK_COUNT) {
        return -1;
    }
    table->colors[table->count++] = color;
    table->buckets[at] = (uint16_t)table->count;
    return table->count - 1;
}

/* Numbers a row of pixels, all clear ones alike. False when the colours do not fit. */
bool color_table_number_row(ColorTable *table, const Color *pixels, int width, uint8_t *numbers);
