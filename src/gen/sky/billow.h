/* The strokes that clouds are built from. */
#pragma once

#include "gen/sky/cloud.h"

/* A cloud in the making. Only proportions matter yet: it is fitted to its frame afterwards. */
typedef struct {
    Cloud *cloud;
    Arena *arena;
    Stream stream;
    CloudStyle style;
    const uint8_t *steps; /* as in CloudSpec */
    int rolls;
    int room; /* for puffs in the last billow */
} Builder;

/* A heap of round lobes on a level base, lit from the upper left. */
typedef struct {
    double x, base, half_width, height;
    double lobe;           /* the usual radius of its lobes */
    double stretch;        /* how much wider than tall they are */
    double belly;          /* how far its underside hangs below the base; 0 is flat */
    double buried;         /* as in CloudSpec */
    bool aloft;            /* it rounds inward below, instead of spreading its feet */
    int darkest, lightest; /* tones, at most BILLOW_LIGHTS_MAX apart */
} Mound;

/* A streak that climbs ever more steeply toward its head, and frays into strands behind it. */
typedef struct {
    Point tail, head;
    double thickness;
    int strands;
    int tone; /* of its underside; its top is one lighter */
} Wisp;

/* The cloud's next random number. Call it once in a statement: C leaves the order within one
 * open. */
double builder_roll(Builder *builder, double low, double high);

/* Each adds one billow, in front of those before it. */
void billow_add_mound(Builder *builder, Mound mound);
/* `top` is the anvil's flat crown. Its underside narrows in tiers to the oval `neck`. */
void billow_add_anvil(Builder *builder, Mound top, Oval neck);
void billow_add_wisp(Builder *builder, Wisp wisp);
