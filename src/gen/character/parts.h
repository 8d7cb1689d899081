/* A creature's parts as a preset gives them. In model space x runs to
 * the creature's left, y up and z the way it faces; the origin is the ground under it. */
#pragma once

#include "gen/character/pattern.h"
#include "gen/generator.h"

enum {
    CREATURE_SIZE_MAX = 128,
    PARTS_MAX = 128,
    CORNERS_MAX = 16,
    THICKNESSES_MAX = 16,
    REACH_MAX = 256 /* pixels in any one offset or size */
};

typedef enum {
    SHAPE_SPHEROID,
    SHAPE_LIMB,
    SHAPE_FIN,
    SHAPE_PATCH,
    SHAPE_MARK,
    SHAPE_EYE,
    SHAPE_LINE,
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
    bool pair;
    int from_size, below_size;
    double position[3], rotation[3];
    double cheat;
    double size[3], center[3];
    double widest;
    int layers;
    Source texture;
    const char *to;
    double end[3], bend[3];
    LIST_OF(double) thickness;
    int count;
    double spacing[3];
    LIST_OF(Triple) corners;
    LIST_OF(Picture) pictures;
    double pupil[2], white;
    Ramp ramp;
    int shade, tones;
    Pattern pattern;
    double pattern_size;
    bool joined, outline, snap;
} Part;

typedef MAP_OF(Part) Parts;

extern const Param part_item;
extern const char *const part_shape_names[];

static inline Vec3 vec3_of(const double *triple)
{
    return (Vec3){triple[0], triple[1], triple[2]};
}

static inline bool shape_is_solid(Shape shape)
{
    return shape <= SHAPE_FIN;
}

/* It has no body of its own, and is painted on its parent. */
static inline bool shape_is_painted(Shape shape)
{
    return shape >= SHAPE_PATCH && shape <= SHAPE_LINE;
}

/* `size` is the creature's height in pixels, or AUTO to ask whether it shows at every size. */
static inline bool part_shows_at(const Part *part, int size)
{
    if (size == AUTO) {
        return part->from_size == 0 && part->below_size == AUTO;
    }
    return size >= part->from_size && (part->below_size == AUTO || size < part->below_size);
}

/* Before lighting. */
static inline Ink part_ink(const Part *part)
{
    return ink_of(part->ramp, OR_AUTO(part->shade, ramp_steps(part->ramp) / 2));
}

static inline bool part_shares_stretch(const Part *part)
{
    return part->joined || part->shape == SHAPE_PATCH || part->shape == SHAPE_LINE;
}

/* Where a spheroid is widest, from -1 at its bottom to 1 at its top. */
static inline double part_waist(const Part *part)
{
    return 2 * part->widest - 1;
}

/* Of a limb or a line, `share` of the way along, in model pixels. */
double part_thickness(const Part *part, double share);
double part_thickest(const Part *part);

RampSet parts_ramps(Parts parts);
