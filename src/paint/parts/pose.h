/* A rig at one frame, seen from one direction. Everything here is in view space, in the frame's
 * own pixels, with the origin at the pivot. */
#pragma once

#include "paint/parts/rig.h"
#include "paint/view.h"

/* Decides exact halves, which whole-number rigs are full of, whatever the rounding before. */
#define TIE_BREAK 1e-6

/* Below this radius a ball can slip between the centres of pixels, so a line is drawn instead. */
#define THIN_RADIUS 0.75

/* Where a part's own x, y and z point. */
typedef struct {
    Vec3 x, y, z;
} Axes;

static inline Vec3 axes_turn(const Axes *axes, Vec3 own)
{
    return vec3_add(vec3_add(vec3_scale(axes->x, own.x), vec3_scale(axes->y, own.y)),
                    vec3_scale(axes->z, own.z));
}

static inline Vec3 axes_unturn(const Axes *axes, Vec3 seen)
{
    return (Vec3){vec3_dot(axes->x, seen), vec3_dot(axes->y, seen), vec3_dot(axes->z, seen)};
}

/* What a move adds to a part's rest. All zeros adds nothing. */
typedef struct {
    Vec3 offset;
    Vec3 rotation;               /* pitch, yaw and roll in degrees */
    double stretch, scale, bend; /* shares by which it is taller, larger and more bowed */
    double cheat;
    int picture;
    bool hidden;
    bool cued; /* the move names it */
} Gesture;

typedef struct {
    double yaw, pitch; /* as view_new() takes them */
    double zoom;
    int size;         /* chooses the details, as in part_shows_at() */
    double smallness; /* from 0 to 1, how much of `small_scale` applies */
    bool measuring;   /* what is not `measured` is left out */
    double sink;      /* pixels by which the ground lies below the pivot */
    bool mirrored;    /* the rig's left and right change places */
    double taller;    /* the share by which the picture is stretched; only for parts with a body */
} Viewpoint;

typedef struct {
    Rect whole, pupil; /* from the top left of the whole */
    Ink iris;
    bool on_white, lidded, shut;
} Eye;

/* `facing` is 1 when it looks at the viewer and 0 when it is edge on. `left` is how far its own
 * left points to the right of the picture. */
Eye eye_new(const Part *part, Ink iris, double zoom, double left, double facing, bool shut);

/* The ink at (x, y) from its top left, or INK_CLEAR. */
Ink eye_ink(const Eye *eye, int x, int y);

typedef struct {
    const Bone *bone;
    Vec3 joint;
    Axes axes;          /* of unit length */
    double zoom;        /* with its own scale and those of its parents */
    Vec3 scale;         /* along each axis: the zoom and the part's stretch */
    Vec3 center, radii; /* of a body */
    Vec3 middle, end;   /* of a limb or a line: its knee or control point, and its far end */
    const Stamp *stamp; /* of a mark */
    Eye eye;
    bool gone;             /* left out, with all that it carries */
    bool hidden;           /* that, or left out at this size, or a mark that is turned away */
    bool turned, mirrored; /* a mark shows its side picture; and that faces left */
    Rect box;              /* the pixels that it may cover, with y down */
    double reach;          /* the furthest that it is in front of the origin or behind it */
} PosedPart;

typedef struct {
    const Rig *rig;
    Viewpoint from;
    View view;
    PosedPart root;
    PosedPart *parts; /* one for each bone */
    Rect box;         /* around all that is solid, without the outline */
    double reach;     /* of all that is solid */
} Pose;

/* `gestures` has one for each named bone and then the root's, or is NULL for the rig at rest. */
Pose pose_rig(const Rig *rig, Viewpoint from, const Gesture *gestures, Arena *arena);

/* From a part's own space, in model pixels, to view space. */
Vec3 posed_point(const PosedPart *posed, Vec3 own);

/* From view space to that in which a body runs from -1 to 1 along each axis. */
static inline Vec3 posed_unit(const PosedPart *posed, Vec3 point)
{
    Vec3 own = axes_unturn(&posed->axes, vec3_sub(point, posed->center));
    return (Vec3){own.x / posed->radii.x, own.y / posed->radii.y, own.z / posed->radii.z};
}

/* How far the box around a body reaches from its centre, along a unit vector. */
static inline double posed_reach(const PosedPart *posed, Vec3 way)
{
    Vec3 own = axes_unturn(&posed->axes, way);
    return posed->bone->bulge *
           vec3_dot((Vec3){fabs(own.x), fabs(own.y), fabs(own.z)}, posed->radii);
}

/* The middle of the pixel that holds a corner of a fin. */
Vec3 fin_corner(const PosedPart *posed, View view, int corner);

/* The point `share` of the way along a limb or a line. */
static inline Vec3 posed_along(const PosedPart *posed, double share)
{
    if (posed->bone->part->length > 0) {
        return share < 0.5 ? vec3_lerp(posed->joint, posed->middle, 2 * share)
                           : vec3_lerp(posed->middle, posed->end, 2 * share - 1);
    }
    return vec3_lerp(vec3_lerp(posed->joint, posed->middle, share),
                     vec3_lerp(posed->middle, posed->end, share), share);
}

/* A limb or a line is no longer than this. */
static inline double posed_length(const PosedPart *posed)
{
    return vec3_length(vec3_sub(posed->middle, posed->joint)) +
           vec3_length(vec3_sub(posed->end, posed->middle));
}

enum {
    BEADS_MAX = 2 * WIDTHS_MAX
};

/* Fills `beads` and returns how many there are: two or more. */
int limb_beads(const PosedPart *posed, Bead *beads);

/* The pixels whose middles lie in the box around two points, grown by `margin`. */
static inline Rect pixels_around(Vec3 a, Vec3 b, double margin)
{
    int left = round_int(min_real(a.x, b.x) - margin);
    int top = round_int(-max_real(a.y, b.y) - margin);
    return (Rect){left, top, round_int(max_real(a.x, b.x) + margin) - left,
                  round_int(-min_real(a.y, b.y) + margin) - top};
}
