/* The shadow of one frame of a sprite, before a light moves it. */
#pragma once

#include "sheet/wrapper.h"

/* The first two are the figure's own silhouette, and the third is that laid flat. */
typedef enum {
    SHADOW_LIGHT,
    SHADOW_FIXED,
    SHADOW_GROUND,
    SHADOW_OVAL
} ShadowKind;

/* Places are in the figure's frame. */
typedef struct {
    ShadowKind kind;
    Point stretch;        /* how far a flat one runs for each pixel of height */
    int oval_width;       /* or AUTO */
    double cover;         /* the share of its pixels that a dither keeps */
    const Cutout *figure; /* the rest is set by cast_clip() */
    int ground;           /* the first row below it */
    Rect oval, bounds;
} Cast;

#define SHADOW_INK ink_of(RAMP_SHADOW, 1)

/* Makes a cast like `pattern` for each frame of a clip. They share one ground, so that a jump
 * leaves it behind: at the pivot if that is near the feet, and else under the lowest pixel. */
void cast_clip(Cast pattern, const Wrapper *wrapper, Animation clip, Cast *casts);

/* The shadow within its bounds, in slots of `palette`. */
Canvas cast_render(const Cast *cast, const Palette *palette, Arena *arena);
