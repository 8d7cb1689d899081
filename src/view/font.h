/* Labels in the glyphs of `font`. They keep to printable ASCII and show the rest as "?". */
#pragma once

#include "paint/glyphs.h"

enum {
    FONT_HEIGHT = GLYPH_CAPITAL + GLYPH_DESCENT
};

int font_width(const char *text);

/* On an RGBA canvas, with the top left at (x, y) and each dot `scale` pixels square. Clips. */
void font_draw(const Canvas *canvas, const char *text, int x, int y, int scale, Color color);

/* A copy with a "?" for each character that the font lacks, so it is safe on a terminal too. */
const char *font_printable(Arena *arena, const char *text);
