/* Moves, flips, turns and scalings of a picture's plane, where y runs down. */
#pragma once

#include "raster/canvas.h"

/* (x, y) goes to x * `across` + y * `down` + `move`. */
typedef struct {
    Point across, down, move;
} Affine;

static inline Affine affine_move(double x, double y)
{
    return (Affine){{1, 0}, {0, 1}, {x, y}};
}

static inline Affine affine_scale(double x, double y)
{
    return (Affine){{x, 0}, {0, y}, {0, 0}};
}

/* Mirrors a picture of the given size in its own place. */
static inline Affine affine_flip(int width, int height, bool along_x, bool along_y)
{
    return (Affine){
        {along_x ? -1 : 1, 0}, {0, along_y ? -1 : 1}, {along_x ? width : 0, along_y ? height : 0}};
}

/* Anticlockwise as it is seen. */
static inline Affine affine_turn(double turns)
{
    Point way = heading_of(turns);
    return (Affine){{way.x, -way.y}, {way.y, way.x}, {0, 0}};
}

/* A displacement, which no move changes. Adding zero turns -0 into 0. */
static inline Point affine_vector(Affine affine, Point vector)
{
    return (Point){vector.x * affine.across.x + vector.y * affine.down.x + 0.0,
                   vector.x * affine.across.y + vector.y * affine.down.y + 0.0};
}

static inline Point affine_point(Affine affine, Point point)
{
    Point turned = affine_vector(affine, point);
    return (Point){turned.x + affine.move.x, turned.y + affine.move.y};
}

static inline Affine affine_then(Affine first, Affine second)
{
    return (Affine){affine_vector(second, first.across), affine_vector(second, first.down),
                    affine_point(second, first.move)};
}

static inline double affine_determinant(Affine affine)
{
    return affine.across.x * affine.down.y - affine.across.y * affine.down.x;
}

/* What it multiplies lengths by. A turn alone gives exactly 1. */
static inline double affine_factor(Affine affine)
{
    return round_int(sqrt(fabs(affine_determinant(affine))) * 0x1p16) * 0x1p-16;
}

/* Whether rectangles stay upright rectangles. */
static inline bool affine_is_square(Affine affine)
{
    return affine.across.x == 0 || affine.across.y == 0;
}

/* Held within a distance that no picture reaches and that whole numbers can still add, however
 * often a far point is scaled. */
static inline Point affine_held(Point point)
{
    const double far = 0x1p28;
    return (Point){clamp_real(point.x, -far, far), clamp_real(point.y, -far, far)};
}

Affine affine_inverse(Affine affine);

/* The smallest rectangle of whole pixels around where `rect` goes. */
Rect affine_rect(Affine affine, Rect rect);

/* Copies `source` to where `affine` takes it on `target`, which has its form. `affine` must take
 * whole pixels to whole pixels of the same size: a move, a flip or a quarter turn. Clips. */
void affine_copy(const Canvas *target, const Canvas *source, Affine affine);
