/* The one projection of everything that has depth. It is orthographic. In model space and in view
 * space alike, x runs right, y up and z toward the viewer, in pixels. Angles are in turns. */
#pragma once

#include "paint/vector.h"

/* A model turned about its vertical axis, seen by a camera that looks down on it. */
typedef struct {
    double yaw_cos, yaw_sin;
    double pitch_cos, pitch_sin;
} View;

/* A `yaw` of 0.25 turns what faced the viewer (+z) to face right: anticlockwise, seen from above.
 * A `pitch` of 0 looks from the side and 0.25 straight down. */
static inline View view_new(double yaw, double pitch)
{
    return (View){cos_turns(yaw), sin_turns(yaw), cos_turns(pitch), sin_turns(pitch)};
}

/* A point or a direction, from model space to view space. */
static inline Vec3 view_turn(View view, Vec3 model)
{
    double near = model.z * view.yaw_cos - model.x * view.yaw_sin;
    return (Vec3){model.x * view.yaw_cos + model.z * view.yaw_sin,
                  model.y * view.pitch_cos - near * view.pitch_sin,
                  model.y * view.pitch_sin + near * view.pitch_cos};
}

/* The inverse of view_turn(). */
static inline Vec3 view_unturn(View view, Vec3 seen)
{
    double near = seen.z * view.pitch_cos - seen.y * view.pitch_sin;
    return (Vec3){seen.x * view.yaw_cos - near * view.yaw_sin,
                  seen.y * view.pitch_cos + seen.z * view.pitch_sin,
                  seen.x * view.yaw_sin + near * view.yaw_cos};
}

/* In pixels from where the model's origin is seen: y runs down and depth away from the viewer. */
typedef struct {
    double x, y, depth;
} Projected;

static inline Projected view_project(View view, Vec3 model)
{
    Vec3 seen = view_turn(view, model);
    return (Projected){seen.x, -seen.y, -seen.z};
}
