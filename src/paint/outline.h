/* A line of one pixel around a picture, with no doubled corners. */
#pragma once

#include "raster/canvas.h"

enum {
    /* For a body of inks: each pixel of the line takes the darkest step of what it touches. */
    OUTLINE_OWN_RAMP = INK_CLEAR
};

/* Draws the line on the clear pixels of `target`, on which `body` lies at (x, y). */
void outline_trace(const Canvas *target, const Canvas *body, int x, int y, Ink ink);
