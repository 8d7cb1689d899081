/* What `slopes` adds to a side view: slopes and ceilings, one-way platforms and a back wall. */
#pragma once

#include "gen/terrain/style.h"

enum {
    SLOPE_FORMS = 6, /* up and down, steep and then gentle, in the order of their names */
    SLOPE_COUNT = 4 * SLOPE_FORMS
};

/* A foot is the block beneath a slope, or above a ceiling, into which the slope's crust runs. */
static inline int slope_number(int form, bool is_ceiling, bool is_foot)
{
    return 4 * form + 2 * is_ceiling + is_foot;
}

const char *slope_name(int number, Arena *arena);

/* For a slope or a platform. */
void slope_add_collision(TileKey key, int size, int inset, Tile *tile, Arena *arena);

void paint_side_part(const TileStyle *style, TileKey key, const Canvas *canvas, Arena *scratch);
