/* A line of one pixel around a picture, with no doubled corners. */
#pragma once

#include "paint/wrap.h"

/* The common key `outline`. */
typedef enum {
    OUTLINE_DARK,
    OUTLINE_TINTED,
    OUTLINE_NONE
} OutlineKind;

extern const char *const outline_kinds[];

enum {
    OUTLINE_TINT_STEPS = -3, /* from a colour of no ramp to its tinted outline */
    /* For a body of inks: each pixel of the line takes the darkest step of what it touches. */
    OUTLINE_OWN_RAMP = INK_CLEAR
};

/* From a pixel to the four at its sides, as {x, y}. */
extern const int SIDE_STEPS[4][2];

/* Calls `visit` for each set pixel that has a clear one, or the canvas's end, at a side. It may
 * change colours, but not which pixels are set. */
typedef void EdgeFunction(const void *context, int x, int y);
void outline_visit_edge(const Canvas *body, EdgeFunction *visit, const void *context);

/* Draws the line on the clear pixels of `target`, on which `body` lies at (x, y). */
void outline_trace(const Canvas *target, const Canvas *body, int x, int y, Ink ink);

/* The same for an indexed body, beside each slot of which the line takes `lines[slot]`. */
void outline_trace_tinted(const Canvas *target, const Canvas *body, int x, int y, const Ink *lines);

/* Sets a pixel of the `line` from the pixel of the `body` that it touches. */
typedef void OutlineFunction(const void *context, uint8_t *line, const uint8_t *body);

typedef struct {
    Ink ink;
    OutlineFunction *put; /* in place of `ink`, unless it is NULL */
    const void *context;
    int thickness;
    bool square; /* it fills the corners too */
    Wrap wrap;
} OutlineStyle;

/* A copy in either form with the line around it, and larger by its thickness on each side that does
 * not wrap. */
Canvas outline_around(const Canvas *picture, OutlineStyle style, Arena *arena);

/* For a picture that was bent or turned, whose set pixel (from_x, from_y) is now at (x, y) of
 * `canvas`: filling that has come to the edge turns into outline, and doubled outline into filling.
 * No colour is made, and no pixel is set or cleared. */
void outline_mend(const Canvas *picture, int from_x, int from_y, const Canvas *canvas, int x,
                  int y);
