/* An eye is drawn for the pixels that it has: a dot, then a glint, an iris and a second glint. */
#pragma once

#include "paint/parts/part.h"

typedef struct {
    Rect whole, pupil; /* from the top left of the whole */
    Ink iris;
    bool on_white, lidded, shut;
} Eye;

/* `facing` is 1 when it looks at the viewer and 0 when it is edge on. `left` is how far its own
 * left points to the right of the picture. */
Eye eye_new(const Part *part, Ink iris, double zoom, double left, double facing, bool shut);

/* The ink at (x, y) from its top left, or INK_CLEAR. */
Ink eye_ink(const Eye *eye, int x, int y);
