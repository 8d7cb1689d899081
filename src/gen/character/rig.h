/* A creature's parts linked into a tree of bones. A pair gives two bones. */
#pragma once

#include "gen/character/parts.h"
#include "gen/character/stamp.h"

enum {
    NO_PART = -1
};

typedef enum {
    SIDE_NONE,
    SIDE_LEFT,
    SIDE_RIGHT /* its x runs to the creature's right */
} Side;

typedef struct {
    Stamp front, side;
} Stamps;

/* A part with its names resolved to positions in the rig. */
typedef struct {
    const Part *part;
    const char *key;  /* of the part in the preset */
    const char *name; /* the key, after left_ or right_ in a pair */
    Side side;
    int parent, to; /* or NO_PART */
    bool holds;     /* it is the parent of another, or holds a far end */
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

/* An error starts with the key to change. */
bool rig_link(Rig *rig, Parts parts, const Plan *plan, Error *error);

/* The sentence for a name that is not in the rig, with the nearest that is. */
const char *rig_no_such_part(const Rig *rig, const char *name, Arena *arena);
