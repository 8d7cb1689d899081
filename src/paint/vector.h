/* Vectors in the picture's plane, where y runs down, and in space, where it runs up. Angles are in
 * turns. */
#pragma once

#include "raster/canvas.h"

/* Halves go away from zero, so that left and right round alike. */
static inline int round_mirrored(double value)
{
    return value < 0 ? -round_int(-value) : round_int(value);
}

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_sub(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point point_scale(Point p, double factor)
{
    return (Point){p.x * factor, p.y * factor};
}

/* Axis by axis. */
static inline Point point_times(Point a, Point b)
{
    return (Point){a.x * b.x, a.y * b.y};
}

/* The corners of the box around two points. */
static inline Point point_min(Point a, Point b)
{
    return (Point){min_real(a.x, b.x), min_real(a.y, b.y)};
}

static inline Point point_max(Point a, Point b)
{
    return (Point){max_real(a.x, b.x), max_real(a.y, b.y)};
}

static inline Point point_lerp(Point from, Point to, double share)
{
    return (Point){lerp(from.x, to.x, share), lerp(from.y, to.y, share)};
}

static inline double point_dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double point_distance(Point a, Point b)
{
    return length_of(a.x - b.x, a.y - b.y);
}

/* Turned about the origin until what pointed right points along `heading`, a unit vector. */
static inline Point point_turn(Point p, Point heading)
{
    return (Point){p.x * heading.x - p.y * heading.y, p.x * heading.y + p.y * heading.x};
}

/* `distance` from `from`, at an angle that runs clockwise from the right. */
static inline Point point_toward(Point from, double turns, double distance)
{
    return point_add(from, point_scale(heading_of(turns), distance));
}

typedef struct {
    double x, y, z;
} Vec3;

static inline Vec3 vec3_add(Vec3 a, Vec3 b)
{
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b)
{
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_scale(Vec3 v, double factor)
{
    return (Vec3){v.x * factor, v.y * factor, v.z * factor};
}

/* Axis by axis. */
static inline Vec3 vec3_times(Vec3 a, Vec3 b)
{
    return (Vec3){a.x * b.x, a.y * b.y, a.z * b.z};
}

static inline Vec3 vec3_lerp(Vec3 from, Vec3 to, double share)
{
    return vec3_add(from, vec3_scale(vec3_sub(to, from), share));
}

static inline double vec3_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b)
{
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double vec3_length(Vec3 v)
{
    return sqrt(vec3_dot(v, v));
}

/* A vector of no length becomes the one that faces the viewer. */
static inline Vec3 vec3_unit(Vec3 v)
{
    double length = vec3_length(v);
    return length > 0 ? vec3_scale(v, 1 / length) : (Vec3){0, 0, 1};
}
