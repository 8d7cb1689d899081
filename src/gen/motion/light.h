/* Where a shadow falls, and what a scene needs to cast one itself. */
#pragma once

#include "gen/generator.h"

/* shadow = anchor + (object - destination) * k + offset. A fixed light has a k of 1 and its anchor
 * on its destination. */
typedef struct {
    Point destination, anchor; /* as shares of the screen's width and height */
    double k;
    Point offset; /* in pixels */
} Light;

/* Where the shadow of a point on a screen of the given size lies. */
static inline Point light_cast(const Light *light, Point object, int width, int height)
{
    return (Point){light->anchor.x * width + (object.x - light->destination.x * width) * light->k +
                       light->offset.x,
                   light->anchor.y * height +
                       (object.y - light->destination.y * height) * light->k + light->offset.y};
}

/* The model of a `shadow` starts with this. Both plans have its frames and animations. */
typedef struct {
    Light light;
    const Plan *shadow; /* alone, and not yet moved by the light */
    const Plan *sprite; /* NULL when the preset asks for the shadow alone */
} Caster;

extern const Generator shadow_generator;
