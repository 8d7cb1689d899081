/* The one light of every picture, and how depth and normals are stored in pixels.
 * Normals are unit vectors in view space: x right, y up, z toward the viewer. */
#pragma once

#include "paint/view.h"
#include "raster/color.h"

/* The unit vector toward the light: above, to the left and in front. */
#define LIGHT_DIRECTION ((Vec3){-0.36, 0.8, 0.48})

/* The same light in a flat picture: the unit vector toward it, with y down. */
#define LIGHT_TOWARD ((Point){-0.41, -0.912})

/* From -1, turned away from the light, to 1, facing it. */
static inline double light_facing(Vec3 normal)
{
    return vec3_dot(normal, LIGHT_DIRECTION);
}

/* Ramp steps to add to a surface's own, from -2 to 1. A face toward the viewer keeps its step, a
 * top gains one, either side loses one and an underside two. */
static inline int light_steps(Vec3 normal)
{
    const double lit = 0.7, plain = 0.38, shaded = -0.4;
    double facing = light_facing(normal);
    return (facing > lit) + (facing > plain) + (facing > shaded) - 2;
}

/* Which way the green of a normal map points: up for OpenGL, Godot and Unity, down for DirectX. */
typedef enum {
    GREEN_UP,
    GREEN_DOWN
} GreenAxis;

#define GREEN_AXIS_NAMES ((const char *const[]){"up", "down", NULL})

/* The row of a param table for a `GreenAxis green` field; the row adds its own .when. */
#define PARAM_GREEN(Struct)                                                                        \
    PARAM_CHOICE(Struct, green, GREEN_AXIS_NAMES),                                                 \
        .fallback = "up",                                                                          \
        .help = "Where green points in a normal map: up for OpenGL, Godot and Unity, down for "    \
                "DirectX and Unreal."

/* -1 is 0, 0 is 128 and 1 is 255. */
static inline uint8_t normal_channel(double part)
{
    return (uint8_t)clamp_int(round_int((part + 1) * 127.5), 0, 255);
}

static inline Color normal_pixel(Vec3 normal, GreenAxis green)
{
    return (Color){normal_channel(normal.x),
                   normal_channel(green == GREEN_UP ? normal.y : -normal.y),
                   normal_channel(normal.z), 255};
}

/* An opaque grey that grows with distance: `level` is 0 for the nearest and is held below 256. */
static inline Color depth_pixel(int level)
{
    uint8_t grey = (uint8_t)clamp_int(level, 0, 255);
    return (Color){grey, grey, grey, 255};
}
