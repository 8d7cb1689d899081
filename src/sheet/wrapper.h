/* What the generators share that redraw a source's sprites, as `shadow` and `squash` do: its frames
 * cut to their pixels, and the margins by which all the new frames grow. */
#pragma once

#include "sheet/clip.h"
#include "sheet/derive.h"

typedef struct {
    Canvas picture; /* in the form of the plan that wraps it */
    Rect drawn;     /* where that lies in its frame */
    Rect held;      /* the same from the frame's pivot */
} Cutout;

/* Start with the derivation, and add its clips in the source's order. */
typedef struct {
    Derivation derivation;
    Cutout *cutouts; /* by the source's frame; only those of the clips are filled in */
    Margins margins;
} Wrapper;

/* Imports the source, and draws each frame of the clips once. An error starts with "source". */
bool wrapper_cut(Wrapper *wrapper, Plan *plan, Error *error);

/* What one of the new frames shows. */
static inline const Cutout *wrapper_cutout(const Wrapper *wrapper, int frame)
{
    return &wrapper->cutouts[wrapper->derivation.frames[frame].source];
}

/* Around the pixels of a clip of the source, from its pivots. */
Rect wrapper_body(const Wrapper *wrapper, Animation clip);

/* Grows the margins until a frame holds `rect`, which is measured without them. */
void wrapper_hold(Wrapper *wrapper, int frame, Rect rect);

/* plan_derive(), with the margins around every frame, so that a grid stays a grid. */
bool wrapper_derive(const Wrapper *wrapper, Plan *plan, Error *error);

/* Lays the sprite on one of the new frames, where it was. */
void wrapper_blit(const Wrapper *wrapper, int frame, const Canvas *canvas);
