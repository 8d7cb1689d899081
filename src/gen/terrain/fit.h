/* Tells what kind of autotile sheet a user's pictures are. */
#pragma once

#include "gen/terrain/drawn.h"

/* One way to see the source's pictures as tiles. */
typedef struct {
    int kind;
    const TileLayout *layout; /* NULL for the kinds of rpgmaker.h */
    int size, variants;
    bool is_cut; /* each picture is a cell, rather than a sheet for one frame of an animation */
} SourceFit;

extern const char *const source_layouts[];

static inline const char *source_kind_name(int kind)
{
    return source_layouts[kind - SOURCE_AUTO];
}

/* Fails unless just one kind is likely. An error starts with `source` or `source_layout`. */
bool fit_choose(const Plan *source, Reading reading, Arena *arena, SourceFit *best, Error *error);
