/* Marks, such as a nose, are small pictures that are stamped on a part, not carved with it. */
#pragma once

#include "base/error.h"
#include "raster/canvas.h"

/* A mark's picture as inks, row by row. */
typedef struct {
    int width, height;
    const Ink *inks;
} Stamp;

/* `text` is rows with / between them, in which a digit is a step of `ramp`. */
bool mark_read(Stamp *stamp, const char *text, Ramp ramp, Arena *arena, Error *error);

/* The width and height at which it is shown on a creature drawn at `zoom`. */
Rect stamp_size(const Stamp *stamp, double zoom);

/* The ink at (x, y) of the stamp when it fills `box`, or INK_CLEAR. */
Ink mark_ink(const Stamp *stamp, Rect box, bool mirrored, int x, int y);
