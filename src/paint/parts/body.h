/* The space that a posed part fills, as convex pieces that rays are cast through. A ray runs along
 * z, so a pixel sees the greatest z at which it is inside. */
#pragma once

#include "paint/parts/pose.h"

enum {
    SPANS_MAX = 32 /* of one ray through one body */
};

/* `value` at the body's centre, and `slope` more for each pixel from there. */
typedef struct {
    Vec3 slope;
    double value;
} Linear;

/* The inside is where `out` is below 0. Its slope is the unit normal. */
typedef struct {
    Linear out;
    double per_z;
    bool inner; /* it only parts two pieces */
} BodyFace;

/* p.square.p + 2 linear.p + constant, which is below 0 inside. */
typedef struct {
    Axes square;
    Vec3 linear;
    double constant;
} Quadric;

typedef struct {
    BodyFace *faces;
    int face_count;
    bool curved;
    Quadric curve;
    Quadric lit_as; /* its normals: the same, but for a spheroid in layers */
} Convex;

typedef struct {
    const PosedPart *posed;
    Convex *pieces;
    int count;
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

/* The stretches of the ray through (x, y) that are inside, in no order. Returns how many. */
int body_spans(const Body *body, double x, double y, RaySpan *spans);

bool body_holds(const Body *body, Vec3 point);

/* The outward unit normal where the ray through (x, y) crosses. */
Vec3 body_normal(const Body *body, Crossing crossing, double x, double y);

/* That normal, leant toward an edge that is within the part's `bevel`. */
Vec3 body_bevel(const Body *body, Crossing crossing, Vec3 point, Vec3 normal);
