/* Arithmetic that gives the same bits on every machine. From libm, pixels may use only sqrt,
 * fabs, floor, ceil and fmod, which IEEE 754 defines exactly; the rest comes from here. */
#pragma once

#include <float.h>
#include <math.h>

#if defined(__FAST_MATH__)
#error "pixloom cannot promise the same pixels under -ffast-math"
#endif
/* 16 says that only _Float16 is widened. */
#if FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16
#error "pixloom needs arithmetic without excess precision; on x86 add -msse2 -mfpmath=sse"
#endif

#define TAU 6.283185307179586

/* The golden ratio less 1. However many of its multiples are taken, their fractions spread evenly
 * from 0 to 1, and neighbours lie far apart. */
#define GOLDEN 0.6180339887498949

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

/* The remainder in 0..period-1, for negative values too. */
static inline int wrap_int(int value, int period)
{
    if (value >= 0 && value < period) {
        return value; /* most are, and this spares a division */
    }
    int rest = value % period;
    return rest < 0 ? rest + period : rest;
}

/* Division of a count that is not negative, rounding up. */
static inline int divide_up(int value, int divisor)
{
    return (value + divisor - 1) / divisor;
}

/* `value` must fit an int. */
static inline int floor_int(double value)
{
    int whole = (int)value;
    return whole - (value < whole);
}

static inline int ceil_int(double value)
{
    return -floor_int(-value);
}

static inline int round_int(double value)
{
    return floor_int(value + 0.5);
}

/* The part after the point, from 0 up to 1. */
static inline double fraction(double value)
{
    return value - floor_int(value);
}

static inline double min_real(double a, double b)
{
    return a < b ? a : b;
}

static inline double max_real(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamp_real(double value, double low, double high)
{
    return max_real(low, min_real(value, high));
}

static inline double lerp(double from, double to, double share)
{
    return from + (to - from) * share;
}

/* Eases from 0 at `low` to 1 at `high`. */
static inline double smoothstep(double low, double high, double value)
{
    double t = clamp_real((value - low) / (high - low), 0, 1);
    return t * t * (3 - 2 * t);
}

/* The Catmull-Rom curve from `b` to `c`. */
static inline double catmull_rom(double a, double b, double c, double d, double t)
{
    return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

static inline double length_of(double x, double y)
{
    return sqrt(x * x + y * y);
}

/* Half the width of a disc, `off` from its middle; 0 outside it. */
static inline double half_chord(double radius, double off)
{
    return sqrt(max_real(0, radius * radius - off * off));
}

/* How far a loop has come at `frame`, from 0 up to but not including 1. */
static inline double loop_phase(int frame, int frames)
{
    return (double)frame / frames;
}

/* Angles are in turns: 1 is a full circle, and quarter turns give exactly 0, 1 and -1. */
double sin_turns(double turns);
double cos_turns(double turns);

/* The angle of (x, y) from the x axis toward the y axis, from -0.5 to 0.5. */
double angle_turns(double x, double y);

double exp_real(double value);

/* `value` must be above 0. */
double log_real(double value);

/* 0 for a `base` that is not above 0. */
double pow_real(double base, double exponent);
