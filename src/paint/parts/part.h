/* The `parts` language, as a preset gives it. In model space x runs to the thing's own left, y up
 * and z the way it faces; the origin is the ground under it. */
#pragma once

#include "paint/curve.h"
#include "param/param.h"

enum {
    MODEL_SIZE_MAX = 512,
    PARTS_MAX = 255,
    CORNERS_MAX = 16,
    VERTICES_MAX = 32,
    WIDTHS_MAX = 16, /* along a limb or a cylinder */
    REACH_MAX = 256  /* pixels in any one offset or size */
};

/* The hard solids, the round ones, those that are painted on, and those that are not drawn. */
typedef enum {
    PART_BOX,
    PART_CYLINDER,
    PART_CONE,
    PART_POLYGON,
    PART_SPHEROID,
    PART_LIMB,
    PART_FIN,
    PART_PATCH,
    PART_MARK,
    PART_EYE,
    PART_LINE,
    PART_POINT,
    PART_JOINT,
    PART_ZONE
} PartShape;

typedef enum {
    PART_ADDS,
    PART_PAINTS,
    PART_CUTS
} PartAction;

typedef enum {
    ANCHOR_MIDDLE,
    ANCHOR_BOTTOM,
    ANCHOR_TOP
} PartAnchor;

typedef enum {
    PATTERN_PLAIN,
    PATTERN_SPOTS,
    PATTERN_STRIPES, /* these ring a part from front to back; the rest lie on its faces */
    PATTERN_PATCHES,
    PATTERN_CHECKS,
    PATTERN_PLANKS,
    PATTERN_BOARDS,
    PATTERN_TILES,
    PATTERN_BRICKS,
    PATTERN_SHINGLES
} PartPattern;

typedef struct {
    const char *front, *side;
} MarkPicture;

typedef struct {
    int count;
    double spacing[3], turn[3];
} PartRepeat;

typedef struct {
    PartShape shape;
    PartAnchor anchor;
    const char *parent;
    bool visible, on_cue, measured, pair, steady;
    PartRepeat repeat;
    int from_size, below_size;
    double position[3], rotation[3], scale, small_scale, cheat;
    double size[3], center[3];
    double widest;
    int layers, count;
    Source texture;
    double taper[2];
    int axis, sides;
    LIST_OF(double) profile;
    LIST_OF(Point) vertices;
    bool symmetric, curved, smooth;
    double bevel;
    const char *to;
    double end[3], bend[3], length, along[2];
    LIST_OF(double) thickness;
    double spacing[3];
    LIST_OF(Vec3) corners;
    LIST_OF(MarkPicture) pictures;
    double pupil[2], white, lashes;
    PartAction action;
    Ramp ramp;
    int shade, tones;
    double gloss;
    double pattern_size;
    PartPattern pattern;
    bool joined, outline, snap;
} Part;

typedef MAP_OF(Part) Parts;

/* Those of a rig's root are the `position`, `rotation` and `center` of a Part. */
extern const Param part_item, root_params[];
extern const char *const part_shape_names[], *const part_action_names[];

static inline Vec3 vec3_of(const double *triple)
{
    return (Vec3){triple[0], triple[1], triple[2]};
}

static inline bool part_is_hard(const Part *part)
{
    return part->shape < PART_SPHEROID;
}

/* It adds to the model, and is no cut, paint or helper. */
static inline bool part_is_solid(const Part *part)
{
    return part->shape <= PART_FIN && part->action == PART_ADDS;
}

/* It fills a space, into which rays are cast. */
static inline bool part_has_body(const Part *part)
{
    return part->shape <= PART_SPHEROID || part->shape == PART_PATCH;
}

/* `size` is the height in pixels, or AUTO to ask whether it shows at every size. */
static inline bool part_shows_at(const Part *part, int size)
{
    if (size == AUTO) {
        return part->from_size == 0 && part->below_size == AUTO;
    }
    return size >= part->from_size && (part->below_size == AUTO || size < part->below_size);
}

static inline bool part_shares_stretch(const Part *part)
{
    return part->joined || part->action != PART_ADDS || part->shape == PART_PATCH ||
           part->shape == PART_LINE;
}

/* Where a spheroid is widest, from -1 at its bottom to 1 at its top. */
static inline double part_waist(const Part *part)
{
    return 2 * part->widest - 1;
}

/* Of a limb or a line, `share` of the way along, in model pixels. */
static inline double part_thickness(const Part *part, double share)
{
    return curve_at(part->thickness.items, part->thickness.count, share);
}

double part_thickest(const Part *part);

/* `usual` is the ramp of a part that names none. */
RampSet parts_ramps(Parts parts, Ramp usual);
