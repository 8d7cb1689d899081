/* The space that a posed part fills, as convex pieces that rays are cast through. A ray runs along
 * z, so a pixel sees the greatest z at which it is inside. */
#pragma once

#include "paint/parts/pose.h"
#include "paint/surface.h"

#define TINY 1e-9 /* stands in for a 0 that would be divided by */

enum {
    SPANS_MAX = 32 /* of one ray through one body */
};

/* `value` at the body's centre, and `slope` more for each pixel from there. */
typedef struct {
    Vec3 slope;
    double value;
} Linear;

static inline double linear_at(Linear linear, Vec3 at)
{
    return linear.value + vec3_dot(linear.slope, at);
}

/* The inside is where `out` is below 0. Its slope is the unit normal. */
typedef struct {
    Linear out;
    Vec3 z_at; /* its z is x and y times those of this, plus its z */
    Tilt tilt;
    bool inner; /* it only parts two pieces */
} BodyFace;

/* p.square.p + 2 linear.p + constant, which is below 0 inside. */
typedef struct {
    Axes square;
    Vec3 linear;
    double constant;
} Quadric;

typedef struct {
    BodyFace *faces; /* first those that are turned to the viewer */
    int face_count, front_count;
    bool curved;
    Quadric curve;
    double per_square; /* 1 over the curve's term in z squared */
    Quadric lit_as;    /* its normals: the same, but for a spheroid in layers */
} Convex;

typedef struct {
    const PosedPart *posed;
    Convex *pieces;
    int count;
    double front; /* it lies behind this z */
    /* The side of its box that last kept a point out, and most often keeps the next one out too.
     * Its value is that at the view's origin. */
    Linear fence;
} Body;

/* Where a ray crosses a surface. */
typedef struct {
    double z;
    const Convex *piece;
    int face; /* of the piece; or FACE_CURVE, or FACE_EDGE less the number of a polygon's edge */
} Crossing;

enum {
    FACE_CURVE = -1,
    FACE_EDGE = -2
};

typedef struct {
    Crossing near, far;
} RaySpan;

Body body_new(const PosedPart *posed, Arena *arena);

/* A steep ray through a cone is inside it before one root and after the other, and the piece's ends
 * leave only one of those. */
static inline bool span_clip_to_curve(RaySpan *span, const Convex *piece, double x, double y)
{
    const Quadric *curve = &piece->curve;
    const Axes *square = &curve->square;
    double b = square->x.z * x + square->y.z * y + curve->linear.z;
    double c = x * (square->x.x * x + 2 * (square->x.y * y + curve->linear.x)) +
               y * (square->y.y * y + 2 * curve->linear.y) + curve->constant;
    double room = b * b - square->z.z * c;
    bool steep = square->z.z < 0;
    if (room <= 0) {
        return steep;
    }
    double near = (sqrt(room) - b) * piece->per_square;
    double far = (-sqrt(room) - b) * piece->per_square;
    bool beyond = steep && span->near.z > far;
    if (!beyond && near < span->near.z) {
        span->near = (Crossing){near, piece, FACE_CURVE};
    }
    if ((!steep || beyond) && far > span->far.z) {
        span->far = (Crossing){far, piece, FACE_CURVE};
    }
    return true;
}

/* These take x, y and z from the body's centre, and leave a polygon's outline to body_spans(). */

/* Where a ray has passed all the faces that are turned to the viewer. */
static inline Crossing convex_front(const Convex *piece, double x, double y)
{
    Crossing near = {DBL_MAX, piece, 0};
    for (int i = 0; i < piece->front_count; i++) {
        double z = vec3_dot(piece->faces[i].z_at, (Vec3){x, y, 1});
        near.face = z < near.z ? i : near.face;
        near.z = min_real(z, near.z);
    }
    return near;
}

/* Completes a span whose near end is convex_front(). False if the ray misses. */
static inline bool convex_span(const Convex *piece, double x, double y, RaySpan *span)
{
    span->far = (Crossing){-DBL_MAX, piece, 0};
    for (int i = piece->front_count; i < piece->face_count; i++) {
        double z = vec3_dot(piece->faces[i].z_at, (Vec3){x, y, 1});
        span->far.face = z > span->far.z ? i : span->far.face;
        span->far.z = max_real(z, span->far.z);
    }
    return (!piece->curved || span_clip_to_curve(span, piece, x, y)) && span->near.z > span->far.z;
}

/* Narrows a range of x to where rays at this y hit: exactly, unless the piece is curved. */
void convex_row(const Convex *piece, double y, double *left, double *right);

/* The stretches of the ray through (x, y) that are inside, in no order. Returns how many. */
int body_spans(const Body *body, double x, double y, RaySpan *spans);

bool body_holds_within_fence(Body *body, const Vec3 *point);

static inline bool body_holds(Body *body, const Vec3 *point)
{
    return linear_at(body->fence, *point) <= 0 && body_holds_within_fence(body, point);
}

/* False if it is plain that the two have no point in common. */
bool bodies_may_meet(const Body *body, const Body *other);

/* The outward unit normal where the ray through (x, y) crosses. */
Vec3 body_normal(const Body *body, const Crossing *crossing, double x, double y);

/* That normal, leant toward an edge that is within the part's `bevel`. */
Vec3 body_bevel(const Body *body, Crossing crossing, Vec3 point, Vec3 normal);
