/* The user's own tiles as solids. */
#pragma once

#include "gen/depth/kit.h"

/* Where an imported pixel's slices come from. */
typedef enum {
    PROFILE_AUTO,
    PROFILE_FLAT,
    PROFILE_BEVEL,
    PROFILE_ROUND,
    PROFILE_BRIGHTNESS,
    PROFILE_ALPHA,
    PROFILE_PACKED,
} Profile;

extern const char *const profile_names[];

typedef struct {
    const Plan *source;
    Profile profile; /* not auto */
    int cube;        /* of a packed source */
} TileImport;

/* Cuts the source's frames into pieces of the kit's tile size, and leaves out the empty ones. */
bool profile_import(Kit *kit, Paints *paints, TileImport import, Error *error);
