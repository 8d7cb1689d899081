/* Curves in space and in time. */
#pragma once

#include "paint/vector.h"

/* A quadratic Bézier curve: from `from` to `to`, pulled toward `bend`. */
typedef struct {
    Point from, bend, to;
} Bezier;

static inline Point bezier_at(Bezier curve, double t)
{
    return point_lerp(point_lerp(curve.from, curve.bend, t), point_lerp(curve.bend, curve.to, t),
                      t);
}

/* Never less than its length. */
static inline double bezier_reach(Bezier curve)
{
    return point_distance(curve.from, curve.bend) + point_distance(curve.bend, curve.to);
}

/* How far `value` has come from `low` to `high`, held between 0 and 1. */
static inline double progress(double low, double high, double value)
{
    return high == low ? value >= high : clamp_real((value - low) / (high - low), 0, 1);
}

/* The line through `count` values, which lie at even steps from 0 to 1. */
static inline double curve_at(const double *values, int count, double t)
{
    double at = clamp_real(t, 0, 1) * (count - 1);
    int before = (int)at;
    return lerp(values[before], values[min_int(before + 1, count - 1)], at - before);
}

#define CURVE_AT(values, t) curve_at((values), COUNT_OF(values), (t))

/* These take and give 0 to 1. smoothstep() eases both ends. */
static inline double ease_in(double t)
{
    return t * t;
}

static inline double ease_out(double t)
{
    return t * (2 - t);
}

/* A parabola: 0 at both ends and 1 in the middle. */
static inline double ease_arch(double t)
{
    return 4 * t * (1 - t);
}

/* 1 at 0, falling smoothly to 0 at 1 and at -1. */
static inline double ease_hump(double t)
{
    return fabs(t) < 1 ? ease_in(1 - t * t) : 0;
}
