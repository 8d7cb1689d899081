/* A rig at one frame, seen from one direction. Everything here is in view space, in the frame's
 * own pixels, with the origin at the pivot. */
#pragma once

#include "gen/character/eye.h"
#include "gen/character/moves.h"

/* Decides exact halves, which whole-number rigs are full of, whatever the rounding before. */
#define TIE_BREAK 1e-6

/* Halves go away from zero, so that left and right round alike. */
static inline int round_mirrored(double value)
{
    return value < 0 ? -round_int(-value) : round_int(value);
}

/* Where a part's own x, y and z point. */
typedef struct {
    Vec3 x, y, z;
} Axes;

typedef struct {
    Vec3 joint;
    Axes axes;          /* of unit length */
    Vec3 scale;         /* along each of them: the zoom and the part's stretch */
    Vec3 center, radii; /* of a spheroid or a patch; `center` also of a mark or an eye */
    Axes ball;          /* placed_ball_axes() of either */
    Vec3 middle, end;   /* of a limb or a line: the control point of its curve, and its far end */
    const Stamp *stamp; /* of a mark */
    Eye eye;
    bool hidden;           /* left out at this size, or a mark or an eye that is turned away */
    bool turned, mirrored; /* a mark shows its side picture; and that faces left */
    Rect box;              /* the pixels that it may cover, with y down */
    double reach;          /* the furthest that it is in front of the origin or behind it */
} Placed;

typedef struct {
    const Rig *rig;
    double zoom;
    View view;
    Placed ground;
    Placed parts[PARTS_MAX];
    Rect box;     /* around all that is solid, without the outline */
    double reach; /* of all that is solid */
} Pose;

/* What a frame shows. */
typedef struct {
    const Action *action; /* NULL for the rig at rest */
    int frame;
    double yaw, pitch; /* as view_new() takes them */
    bool mirrored;     /* the creature's left and right change places */
    double zoom;
    int size;    /* chooses its details, as in part_shows_at() */
    double sink; /* pixels by which the ground lies below the pivot */
} Shot;

void pose_rig(Pose *pose, const Rig *rig, const Shot *shot);

/* From a part's own space, in model pixels, to view space. */
Vec3 placed_point(const Placed *placed, Vec3 own);

/* The view's axes, in the space in which a spheroid or a patch is the unit ball. */
static inline Axes placed_ball_axes(const Placed *placed)
{
    Vec3 x = vec3_scale(placed->axes.x, 1 / placed->radii.x);
    Vec3 y = vec3_scale(placed->axes.y, 1 / placed->radii.y);
    Vec3 z = vec3_scale(placed->axes.z, 1 / placed->radii.z);
    return (Axes){{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}};
}

static inline Vec3 axes_turn(const Axes *axes, Vec3 own)
{
    return vec3_add(vec3_add(vec3_scale(axes->x, own.x), vec3_scale(axes->y, own.y)),
                    vec3_scale(axes->z, own.z));
}

/* The middle of the pixel that holds a corner of a fin. */
Vec3 fin_corner(const Part *part, const Placed *placed, View view, int corner);

/* The point `share` of the way along a limb or a line. */
static inline Vec3 placed_along(const Placed *placed, double share)
{
    return vec3_lerp(vec3_lerp(placed->joint, placed->middle, share),
                     vec3_lerp(placed->middle, placed->end, share), share);
}

/* A limb or a line is no longer than this. */
static inline double placed_length(const Placed *placed)
{
    return vec3_length(vec3_sub(placed->middle, placed->joint)) +
           vec3_length(vec3_sub(placed->end, placed->middle));
}

/* A limb is drawn as straight pieces between beads. */
typedef struct {
    Vec3 center;
    double radius;
} Bead;

enum {
    BEADS_MAX = 2 * THICKNESSES_MAX
};

/* Fills `beads` and returns how many there are: two or more. */
int limb_beads(const Part *part, const Placed *placed, double zoom, Bead *beads);
