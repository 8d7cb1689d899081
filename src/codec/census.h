/* The distinct colours of a canvas, for the formats that store a palette. */
#pragma once

#include "base/pool.h"
#include "raster/canvas.h"

typedef struct {
    Color colors[INK_COUNT]; /* clear first, then by `order`, then by ramp, then as they come */
    int count;
    Canvas numbers;          /* one byte a pixel; may be the canvas itself */
    const uint8_t **entries; /* for each row, from its numbers to positions in `colors` */
} Census;

/* False when there are more than 256 colours. */
bool census_take(Census *census, const Canvas *canvas, ColorList order, const Workspace *work);

/* Lists all of `palette` first, and then the colours that it lacks. Clear pixels take its first
 * clear entry. False, with nothing changed, when that makes more than 256. */
bool census_keep_indices(Census *census, ColorList palette, Arena *arena);

/* Fills `numbers`, of the canvas's size and one byte a pixel, from a table that gains the colours
 * that it lacks. An indexed canvas may be its own `numbers`. False when they do not fit. */
bool census_number(ColorTable *table, const Canvas *canvas, const Canvas *numbers);
