/* The billows that round clouds are built from, lit from the upper left. */
#pragma once

#include "gen/sky/builder.h"

typedef struct {
    int darkest, lightest; /* at most BILLOW_LIGHTS_MAX apart */
    Shading shading;       /* its share adds to each light's own */
} Tones;

/* A head, with lobes that dwindle down each side of it to a foot, and a belly between the feet. */
typedef struct {
    double left, right, top, floor;
    double peak;    /* the x of its head */
    double radius;  /* of its head, upward */
    double stretch; /* how much wider than tall its lobes are */
    double sag;     /* of its belly below its floor, in radii; at 0 it is cut off level */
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
