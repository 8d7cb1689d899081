/* A line of one pixel around a picture, with no doubled corners. */
#pragma once

#include "raster/canvas.h"

/* The common key `outline`. */
typedef enum {
    OUTLINE_DARK,
    OUTLINE_TINTED,
    OUTLINE_NONE
} OutlineKind;

extern const char *const outline_kinds[];

enum {
    /* For a body of inks: each pixel of the line takes the darkest step of what it touches. */
    OUTLINE_OWN_RAMP = INK_CLEAR
};

/* Draws the line on the clear pixels of `target`, on which `body` lies at (x, y). */
void outline_trace(const Canvas *target, const Canvas *body, int x, int y, Ink ink);

/* The same for an indexed body, beside each slot of which the line takes `lines[slot]`. */
void outline_trace_tinted(const Canvas *target, const Canvas *body, int x, int y, const Ink *lines);
