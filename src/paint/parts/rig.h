/* Parts linked into a tree of bones. A pair gives two bones, and a repeat one for each copy. */
#pragma once

#include "base/random.h"
#include "paint/parts/part.h"
#include "paint/stamp.h"

enum {
    NO_PART = -1,
    BONES_MAX = 2048
};

typedef enum {
    SIDE_NONE,
    SIDE_LEFT,
    SIDE_RIGHT /* its x runs the other way */
} BoneSide;

typedef struct {
    Stamp front, side; /* the second may have no marks */
} MarkStamps;

/* A limb is drawn as straight pieces between beads. */
typedef struct {
    Vec3 center;
    double radius;
} Bead;

/* A part with its names resolved to positions in the rig. */
typedef struct {
    const Part *part;
    const char *key;  /* of the part in the preset */
    const char *name; /* the key, after left_ or right_ in a pair */
    BoneSide side;
    int parent, to; /* or NO_PART */
    int original;   /* the named bone that it is a copy of, or its own position */
    int copy;       /* its number in its part's `repeat` */
    int skin;       /* the same for all bones that are joined into one surface */
    bool holds;     /* it is the parent of another, or holds a far end */
    bool left_out;
    Ink ink; /* before lighting */
    Vec3 size, center;
    double bulge;   /* times its size, the box that holds it */
    Point *outline; /* of a polygon: anticlockwise, from -1 to 1 across its size */
    int outline_count;
    const MarkStamps *stamps;
    Stream stream; /* of its pattern */
    Bead *spots;   /* each has its centre on the unit ball, and its radius in model pixels */
    int spot_count;
    Canvas texture; /* for the generator to fill in; it has no pixels when there is none */
} Bone;

typedef struct {
    /* Given. */
    Parts parts;
    Part root;
    Ramp usual_ramp;
    bool inherits_ramps; /* a part that names none takes its parent's */
    uint32_t seed;
    const Scheme *scheme;

    Bone *bones; /* the named ones, and then their copies */
    int count, named;
    const char *const *names;
    int *written; /* as the parts were written, each with its copies */
    int *order;   /* parents before their children */
} Rig;

/* Fills in the rest. An error starts with the key to change. */
bool rig_link(Rig *rig, Arena *arena, Error *error);

/* Whether the preset has null in place of the part of that name, or of its pair. */
bool rig_lacks(const Rig *rig, const char *name);

/* The sentence for a name that is not in the rig, with the nearest that is. */
const char *rig_no_such_part(const Rig *rig, const char *name, Arena *arena);

/* Checks the part, and sets the bone's ink, size and markings. Its parent's must be set. An error
 * starts with the part's key to change. */
bool bone_prepare(Bone *bone, const Rig *rig, Arena *arena, Error *error);

void pattern_scatter_spots(Bone *bone, Arena *arena);

/* Whether a spot or a stripe covers the point `at`. If so, `middle` is the middle of that spot or
 * ring. Both are in the space in which the part is the unit ball. */
bool pattern_covers(const Bone *bone, Vec3 at, Vec3 *middle);

/* Where a pixel lies along one direction of a face, in the picture's pixels. */
typedef struct {
    double at;
    double pace;       /* the most that this changes from one pixel to the next */
    double usual_pace; /* one for the whole face, so that courses can be whole pixels; or 0 */
} FaceAxis;

/* The ramp steps that any other pattern adds there. */
int pattern_shade(const Bone *bone, FaceAxis across, FaceAxis up, double zoom);
