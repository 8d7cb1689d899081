/* Small sprites for tests of whatever takes a source. */
#pragma once

#include "support/plans.h"

extern const Color SPRITE_LINE, SPRITE_EYE;

/* A PNG file of one colour. */
void write_block(const char *path, int width, int height, Color color);

/* A round creature with an outline and two eyes, 24 by 24 with a clear border. With `many_colors`
 * its filling has more colours than a palette holds. */
void write_creature(const char *path, bool many_colors);

int count_color(const Canvas *canvas, Color color);

/* The rectangle around the pixels of one colour, and around all of a frame from its pivot. */
Rect color_bounds(const Canvas *canvas, Color color);
Rect bounds_from_pivot(const Plan *plan, int frame);
