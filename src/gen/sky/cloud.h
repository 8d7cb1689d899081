/* A cloud is a list of round puffs, painted from back to front. Lengths are in pixels. */
#pragma once

#include "base/random.h"

#include "paint/shape.h"

typedef enum {
    CLOUD_CUMULUS,
    CLOUD_STRATUS,
    CLOUD_CIRRUS,
    CLOUD_STORM,
    CLOUD_MIXED, /* a choice among the others, never one cloud's kind */
} CloudKind;

enum {
    CLOUD_TONES = 5,
    PUFF_HEIGHT_MAX = 1024,
    SMALL_OVAL = 20,
    SWING_ROOM = 6 /* a puff swings by no more than the cloud's size over this */
};

/* Most puffs are tiny, so their rows are worked out once: by width and height, each less 1. */
typedef struct {
    RowSpan spans[SMALL_OVAL][SMALL_OVAL][SMALL_OVAL];
} SmallOvals;

const SmallOvals *cloud_cut_ovals(Arena *arena);

typedef struct {
    double puff_size; /* 1 is the usual */
    double shade;     /* 0 to 1 */
    double flatness;  /* the chance of a flat base */
    double sway;      /* how much it billows, from 0 (not at all) to 1 */
    const SmallOvals *ovals;
} CloudStyle;

typedef struct {
    CloudKind kind;
    int width, height;
    bool in_bank;
    const uint8_t *steps; /* of the cloud ramp, for each of the CLOUD_TONES */
    CloudStyle style;
} CloudSpec;

/* A puff moves by whole pixels and keeps its size, so its outline is as clean in every frame. It
 * keeps to a line: round a curve it would step across and up by turns, and blink. */
typedef struct {
    int right, up; /* how far it swings over a loop */
    double phase;  /* in turns */
} Swing;

/* Its tone runs from `tone + contrast` on the side of the light to `tone - contrast` on the other,
 * and is rounded down. */
typedef struct {
    Ellipse shape;
    double tone, contrast;
    Swing swing;
} CloudPuff;

typedef struct {
    CloudSpec spec;
    CloudPuff *puffs;
    int count;
    int darkest;         /* the tone in which all its shadows merge */
    double base;         /* where it is cut off level */
    Point origin, scale; /* which take its puffs into its frame */
    Arena *arena;
    Stream stream;
    int rolls;
} Cloud;

/* The cloud fills the spec's size, and stays within it all through its loop. */
const Cloud *cloud_build(Arena *arena, Stream stream, CloudSpec spec);

/* `phase` turns into its loop, on a canvas of its size. */
void cloud_paint(const Cloud *cloud, double phase, const Canvas *canvas);

/* The rest is for building one. Only proportions matter until it is fitted to its frame. */

/* Its next random number. Call it once in a statement: C leaves the order within one open. */
static inline double cloud_roll(Cloud *cloud, double low, double high)
{
    return random_real(cloud->stream, cloud->rolls++, 0, low, high);
}

static inline void cloud_add_puff(Cloud *cloud, CloudPuff puff)
{
    puff.swing.right = min_int(puff.swing.right, cloud->spec.width / SWING_ROOM);
    puff.swing.up = min_int(puff.swing.up, cloud->spec.height / SWING_ROOM);
    *ARENA_PUSH(cloud->arena, cloud->puffs, cloud->count) = puff;
}

/* Billows, for any kind but cirrus. */
void cloud_add_heap(Cloud *cloud);

/* A few wisps of cirrus, one long and the rest short, all combed by one wind. */
void cloud_add_wisps(Cloud *cloud);
