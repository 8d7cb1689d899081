/* A small proportional pixel font for labels. It has printable ASCII and shows the rest as "?". */
#pragma once

#include "raster/canvas.h"

enum {
    FONT_HEIGHT = 9 /* capitals take 7 rows, descenders the other 2 */
};

int font_width(const char *text);

/* On an RGBA canvas, with the top left at (x, y) and each dot `scale` pixels square. Clips. */
void font_draw(const Canvas *canvas, const char *text, int x, int y, int scale, Color color);

/* A copy with a "?" for each character that the font lacks, so it is safe on a terminal too. */
const char *font_printable(Arena *arena, const char *text);
