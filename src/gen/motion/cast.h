/* The shape of a figure's shadow, before a light moves it. */
#pragma once

#include "gen/motion/figure.h"

/* The first two are the figure's own silhouette, and the third is that laid flat. */
typedef enum {
    SHADOW_LIGHT,
    SHADOW_FIXED,
    SHADOW_GROUND,
    SHADOW_OVAL
} ShadowKind;

typedef struct {
    ShadowKind kind;
    Point stretch;  /* how far a flat one runs for each pixel of height */
    int oval_width; /* 0 to suit the trunk */
    double cover;   /* the share of its pixels that a dither keeps */
    Ink ink;
} Cast;

/* Where the shadow lies in the figure's frame. All but an upright one need the figure's trunk. */
Rect cast_bounds(const Cast *cast, const Cutout *figure);

/* The shadow within those bounds, in slots of `palette`. */
Canvas cast_render(const Cast *cast, const Cutout *figure, const Palette *palette, Arena *arena);
