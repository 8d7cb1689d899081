/* The shape of a figure's shadow, before a light moves it. */
#pragma once

#include "gen/motion/figure.h"

typedef enum {
    CAST_UPRIGHT, /* the figure's own silhouette */
    CAST_FLAT,    /* that, laid on the ground */
    CAST_OVAL,
} CastKind;

typedef struct {
    CastKind kind;
    Point stretch;  /* how far a flat one runs for each pixel of height */
    int oval_width; /* 0 to suit the trunk */
    double cover;   /* the share of its pixels that a dither keeps */
    Ink ink;
} Cast;

/* Where the shadow lies in the figure's frame. All but an upright one need the figure's trunk. */
Rect cast_bounds(const Cast *cast, const Figure *figure);

/* The shadow within those bounds, in slots of `palette`. */
Canvas cast_render(const Cast *cast, const Figure *figure, const Palette *palette, Arena *arena);
