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
    BILLOW_LIGHTS_MAX = 2,
    CLOUD_BILLOWS_MAX = 60
};

typedef struct {
    double x, y, radius_x, radius_y;
    double shelter; /* 0 where it faces the light, to 1 on the far side of its billow */
    double phase;   /* of its swelling, in turns */
    Point swell;    /* how it moves over a loop at full strength, in pixels each way */
} Puff;

typedef struct {
    Puff *puffs;
    int puff_count;
    int tone;    /* the step of the cloud ramp on its shaded side */
    int lights;  /* lighter steps above that, up to BILLOW_LIGHTS_MAX */
    Point shift; /* from the shaded edge to that of the brightest light */
    bool glaze;  /* it only darkens what is behind it, and adds nothing to the outline */
} Billow;

typedef struct {
    CloudKind kind;
    int width, height;
    double floor; /* nothing is painted below it */
    Billow billows[CLOUD_BILLOWS_MAX];
    int billow_count;
} Cloud;

typedef struct {
    CloudKind kind;
    int width, height;
    int figure;       /* picks among the kind's outlines; clouds with nearby numbers differ */
    double puff_size; /* 1 is the usual */
    double shade;     /* 0 to 1 */
    double sway;      /* the strength of the billowing, which needs room in the frame */
} CloudSpec;

/* The cloud stays within the spec's size all through its loop. */
void cloud_build(Cloud *cloud, Arena *arena, Stream stream, CloudSpec spec);

/* One moment of the billowing loop. */
typedef struct {
    double phase; /* in turns */
    double sway;
} Moment;

/* Paints on a clear canvas of the cloud's size. `inks` gives the ink for each tone. */
void cloud_paint(const Cloud *cloud, Moment moment, const Ink *inks, const Canvas *canvas,
                 Arena *scratch);
