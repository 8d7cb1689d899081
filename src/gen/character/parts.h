/* A creature's parts as a preset gives them, and the rig that links them. In model space x runs to
 * the creature's left, y up and z the way it faces; the origin is the ground under it. */
#pragma once

#include "gen/character/pattern.h"
#include "gen/character/stamp.h"
#include "gen/generator.h"

enum {
    PARTS_MAX = 128,
    CORNERS_MAX = 16,
    THICKNESSES_MAX = 16,
    REACH_MAX = 256, /* pixels in any one offset or size */
    NO_PART = -1
};

typedef enum {
    SHAPE_SPHEROID,
    SHAPE_LIMB,
    SHAPE_FIN,
    SHAPE_PATCH,
    SHAPE_MARK,
    SHAPE_POINT,
    SHAPE_JOINT
} Shape;

typedef struct {
    const char *front, *side;
} Picture;

typedef double Triple[3];

typedef struct {
    Shape shape;
    const char *parent;
    double position[3], rotation[3];
    double cheat;
    double size[3], center[3];
    double widest;
    int layers;
    Source texture;
    const char *to;
    double end[3], bend[3];
    LIST_OF(double) thickness;
    LIST_OF(Triple) corners;
    LIST_OF(Picture) pictures;
    Ramp ramp;
    int shade, tones;
    Pattern pattern;
    double pattern_size;
    bool joined, outline, snap;
} Part;

typedef MAP_OF(Part) Parts;

extern const Param part_item;

typedef struct {
    Stamp front, side;
} Stamps;

/* A part with its names resolved to positions in the rig. */
typedef struct {
    const Part *part;
    const char *name;
    int parent, to; /* or NO_PART */
    int skin;       /* the same for all parts that are joined into one surface */
    const Stamps *stamps;
    Markings markings;
    Canvas texture; /* has no pixels when there is none */
} Bone;

typedef struct {
    Bone *bones;
    int count;
    int *order; /* parents before their children */
    const char *const *names;
} Rig;

static inline Vec3 vec3_of(const double *triple)
{
    return (Vec3){triple[0], triple[1], triple[2]};
}

static inline bool shape_is_solid(Shape shape)
{
    return shape <= SHAPE_FIN;
}

static inline bool part_shares_stretch(const Part *part)
{
    return part->joined || part->shape == SHAPE_PATCH;
}

/* Where a spheroid is widest, from -1 at its bottom to 1 at its top. */
static inline double part_waist(const Part *part)
{
    return 2 * part->widest - 1;
}

RampSet parts_ramps(Parts parts);

/* An error starts with the key to change. */
bool rig_link(Rig *rig, Parts parts, const Plan *plan, Error *error);

/* The position of a part, or an error with the nearest name. */
bool rig_find(const Rig *rig, const char *name, Arena *arena, int *position, Error *error);
