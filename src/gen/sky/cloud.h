/* A cloud is a list of round puffs, painted from back to front. Lengths are in pixels. */
#pragma once

#include "base/random.h"
#include "paint/shape.h"
#include "sheet/plan.h"

typedef enum {
    CLOUD_CUMULUS,
    CLOUD_STRATUS,
    CLOUD_CIRRUS,
    CLOUD_STORM,
    CLOUD_MIXED, /* a choice among the others, never one cloud's kind */
} CloudKind;

typedef enum {
    OUTPUT_SET,
    OUTPUT_HORIZON,
    OUTPUT_SCATTER
} CloudsOutput;

/* The first three are a strip's own. */
typedef enum {
    LAYER_FAR,
    LAYER_MIDDLE,
    LAYER_NEAR,
    LAYER_EACH,
    LAYER_MERGED
} CloudLayer;

typedef struct {
    CloudKind kind;
    CloudsOutput output;
    CloudLayer layer;
    int count;
    int width, height;
    double smallest;
    double puff_size, shade, flatness;
    bool billow;
    double strength;
    int frames;
    double fps;
} Clouds;

enum {
    CLOUD_TONES = 5,
    PUFF_HEIGHT_MAX = 1024,
    SMALL_OVAL = 20,
    SWING_ROOM = 6 /* a puff swings by no more than the cloud's size over this */
};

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
    const Clouds *keys;
    CloudKind kind;
    Stream stream;
    Rect box; /* in its picture. It fills that, and stays within it all through its loop */
    bool in_bank;
    const uint8_t *steps;    /* of the cloud ramp, for each of the CLOUD_TONES */
    double puff_size, shade; /* the keys, as its layer changes them */

    CloudPuff *puffs; /* NULL until it is built */
    int count, rolls;
    int darkest;         /* the tone in which all its shadows merge */
    double base;         /* where it is cut off level */
    Point origin, scale; /* which take its puffs into its box */
    Arena *arena;
} Cloud;

/* Columns from `left` up to `right`. */
typedef struct {
    int16_t left, right;
} RowSpan;

/* All the pictures of a sheet. The sides of each wrap. */
typedef struct {
    Clouds keys; /* with no auto left */
    Arena *arena;
    Stream stream;
    Cloud *clouds; /* picture by picture, and each from back to front */
    int *ends;     /* for each picture, the position after its last cloud */
    int count, picture_count;
    double pixels; /* in all the clouds' boxes */
    /* Most puffs are tiny, so their rows are worked out once: by width and height, each less 1. */
    RowSpan ovals[SMALL_OVAL][SMALL_OVAL][SMALL_OVAL];
} Cloudscape;

/* The height that a kind needs, as a share of its width. */
double cloud_aspect(CloudKind kind);

/* Cloud `index` of a set, which runs from large to small. */
const Cloud *cloudscape_add_single(Cloudscape *scape, int index);

/* Each adds one layer: an unbroken bank on the bottom edge, or clouds afloat. */
void cloudscape_add_bank(Cloudscape *scape, CloudLayer layer);
void cloudscape_add_scatter(Cloudscape *scape, CloudLayer layer);

/* Works out what the frames share, once all the clouds are there. */
void cloudscape_prepare(Cloudscape *scape);

DrawFunction cloudscape_draw;

/* The rest is for building one. Only proportions matter until it is fitted to its frame. */

/* Its next random number. Call it once in a statement: C leaves the order within one open. */
static inline double cloud_roll(Cloud *cloud, const double range[2])
{
    return random_real(cloud->stream, cloud->rolls++, 0, range[0], range[1]);
}

static const double ANY_SHARE[] = {0, 1};

static inline void cloud_add_puff(Cloud *cloud, CloudPuff puff)
{
    puff.swing.right = min_int(puff.swing.right, cloud->box.width / SWING_ROOM);
    puff.swing.up = min_int(puff.swing.up, cloud->box.height / SWING_ROOM);
    *ARENA_PUSH(cloud->arena, cloud->puffs, cloud->count) = puff;
}

/* Billows, for any kind but cirrus. */
void cloud_add_heap(Cloud *cloud);

/* A few wisps of cirrus, one long and the rest short, all combed by one wind. */
void cloud_add_wisps(Cloud *cloud);
