/* The billows that round clouds are built from, lit from the upper left. */
#pragma once

#include "gen/sky/builder.h"

typedef struct {
    int darkest, lightest; /* at most BILLOW_LIGHTS_MAX apart */
    Shading shading;       /* its share adds to each light's own */
} Tones;

/* A heap of given lobes. */
typedef struct {
    Oval lobes[MOUND_LOBES_MAX]; /* the first is its head */
    int count;
    double base; /* where it is cut off level */
    Tones tones;
} Mound;

/* A hill in a bank, whose lobes dwindle from its head down to (0, 0) and (width, 0). */
typedef struct {
    Oval head;
    double width;
    Tones tones;
} Ridge;

void billow_add_mound(Builder *builder, const Mound *mound);
void billow_add_ridge(Builder *builder, Ridge ridge);

/* Darkens the cloud so far, in level streaks that about fill `area`. */
void billow_add_shadow(Builder *builder, Oval area, int tone);
