/* A sprite's frames as they stand on the ground, and their shadows before a light moves them. */
#pragma once

#include "sheet/import.h"

typedef struct {
    Canvas picture;
    Rect drawn; /* where that lies in its frame */
    Rect trunk; /* likewise the body without a thin tail or a weapon; it ends on the ground */
} Cutout;

/* One for each frame of the plan that imports them, which are the source's from `first` on. The
 * trunks are left empty. */
Cutout *figures_cut(const Import *import, int first);

/* Finds the trunks, from the lowest `share` of the height. The frames of one animation share
 * theirs, so that a jump leaves the ground behind. It is at the pivot if that is near the feet, and
 * else under the lowest pixel. */
void figures_stand(Cutout *figures, const Plan *plan, double share);

/* The first row below the ground. */
static inline int figure_ground(const Cutout *figure)
{
    return figure->trunk.y + figure->trunk.height;
}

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
