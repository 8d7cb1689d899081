/* pixloom's own proportional typeface: ASCII, Latin-1, and the punctuation that editors type. */
#pragma once

#include "raster/canvas.h"

/* Rows, from the top of a glyph. */
enum {
    GLYPH_ACCENT = 3, /* above the capitals */
    GLYPH_CAPITAL = 7,
    GLYPH_DESCENT = 2,
    GLYPH_HEIGHT = GLYPH_ACCENT + GLYPH_CAPITAL + GLYPH_DESCENT
};

typedef struct {
    int width;
    uint16_t rows[GLYPH_HEIGHT]; /* bit 0 is the left column */
} Glyph;

/* The characters that it has, in no order; 0 past the last. */
uint32_t glyph_code_at(int position);

/* False for a character that it lacks. */
bool glyph_find(uint32_t code, Glyph *glyph);

static inline bool glyph_has_dot(const Glyph *glyph, int x, int y)
{
    return x >= 0 && x < glyph->width && y >= 0 && y < GLYPH_HEIGHT && glyph->rows[y] >> x & 1;
}
