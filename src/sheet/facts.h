/* What a plan tells the generators and exports that use it, beyond its frames. Nothing identifies
 * a source by its generator. Each fact is empty where it does not apply. */
#pragma once

#include "raster/blend.h"

struct Plan;

/* Each animation is a block, cut into upright slices from the front to the back. */
typedef struct {
    int count;
    double depth;  /* of the whole block, in pixels */
    bool lie_flat; /* they are level instead, and run from the bottom up */
} Slices;

/* shadow = anchor + (object - destination) * k + offset. A fixed light has a k of 1 and its anchor
 * on its destination. */
typedef struct {
    Point destination, anchor; /* as shares of the screen's width and height */
    double k;
    Point offset; /* in pixels */
} ShadowLight;

/* Where the shadow of a point on a screen of the given size lies. */
static inline Point shadow_light_cast(const ShadowLight *light, Point object, int width, int height)
{
    return (Point){light->anchor.x * width + (object.x - light->destination.x * width) * light->k +
                       light->offset.x,
                   light->anchor.y * height +
                       (object.y - light->destination.y * height) * light->k + light->offset.y};
}

/* The parts of a shadow, for a scene to cast it itself. Both have the frames of the whole. */
typedef struct {
    ShadowLight light;
    const struct Plan *shadow; /* alone, and not yet moved by the light */
    const struct Plan *sprite; /* NULL when the preset asks for the shadow alone */
} Caster;

/* Laid on one another from the first, with their blends, these give the frames of the whole. */
typedef struct {
    const char *name;
    BlendMode blend;         /* left to the reader; an opacity is drawn in */
    const struct Plan *plan; /* with the frames of the whole, and often in another form */
} PlanLayer;

/* The pixels are normals, which a flip or a turn must turn too. */
typedef struct {
    bool present;
    bool green_down;
} Normals;

typedef struct {
    Normals normals;
    Slices slices;
    Caster caster;
    PlanLayer *layers;
    int layer_count;
    /* The family that makes and reads each of these defines it. No derived plan has them. */
    const struct Sea *sea; /* a water's surface */
    const struct Kit *kit; /* solid tiles */
} Facts;
