/* A cloud is a stack of billows, painted from back to front, and a billow is a bunch of round
 * puffs that takes the light as one. Lengths are in pixels, with y downward. */
#pragma once

#include "base/random.h"
#include "raster/canvas.h"

typedef enum {
    CLOUD_CUMULUS,
    CLOUD_STRATUS,
    CLOUD_CIRRUS,
    CLOUD_STORM,
    CLOUD_MIXED, /* a choice among the others, never one cloud's kind */
} CloudKind;

enum {
    CLOUD_TONES = 5,
    BILLOW_LIGHTS_MAX = 2,
};

typedef struct {
    double x, y, radius_x, radius_y;
} Oval;

typedef struct {
    Oval oval;              /* as it was built */
    Rect box;               /* in the finished cloud */
    int light;              /* 0 adds to the billow's body; each higher one lightens the last */
    int travel_x, travel_y; /* how far it swings over a loop, right and up */
    Point phase;            /* of its swing, as a heading */
} Puff;

typedef struct {
    Puff *puffs; /* in order of their light */
    int puff_count;
    double base;                          /* where it is cut off level */
    bool is_shadow;                       /* it shows only on the billows before it */
    uint8_t steps[BILLOW_LIGHTS_MAX + 1]; /* of the cloud ramp, for its body and each light */
} Billow;

typedef struct {
    int width, height;
    int smallest_cluster; /* of one tone, in pixels; 0 keeps every speck */
    Billow *billows;
    int billow_count;
} Cloud;

typedef struct {
    double puff_size; /* 1 is the usual */
    double shade;     /* 0 to 1 */
    double flatness;  /* the chance of a flat base */
    double sway;      /* how much it billows, from 0 (not at all) to 1 */
} CloudStyle;

/* Where the light on a billow ends. */
typedef struct {
    double share; /* of its height that is in shade */
    double slant; /* at 0 the edge is level, and at 1 it climbs to the right of the head */
    bool crested; /* every lobe of a ridge is lit as well, right down to its feet */
} Shading;

typedef struct {
    CloudKind kind;
    int width, height;
    bool in_bank;
    Shading shading;      /* in a bank */
    const uint8_t *steps; /* of the cloud ramp, for each of the CLOUD_TONES */
    CloudStyle style;
} CloudSpec;

/* The cloud fills the spec's size, and stays within it all through its loop. */
const Cloud *cloud_build(Arena *arena, Stream stream, CloudSpec spec);

/* Roughs it in on a draft, `phase` turns into its loop, with its top left corner at (x, y). */
void cloud_paint(const Cloud *cloud, double phase, const Canvas *draft, int x, int y);
