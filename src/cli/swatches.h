/* Colours shown on a terminal. */
#pragma once

#include "base/text.h"
#include "raster/color.h"

/* Adds a cell of `width` columns, in one colour or in a check of two. */
void swatch_add(Text *line, Color color, Color other, int width);

/* A cell for each colour. */
const char *swatches_text(Arena *arena, ColorList colors, int width);
