/* The sheets that RPG Maker's users have: whole A1 and A2 sheets, and the blocks of RPG Maker XP.
 */
#pragma once

#include "gen/terrain/drawn.h"

enum {
    A1_BLOCKS = 16,
    A2_BLOCKS = 32
};

/* The tile size at which a picture is of `kind`, or 0 if there is none. */
int rpgmaker_tile_size(int kind, int width, int height);

/* Expands one block into whole tiles, as its engine does. An error starts with `block`. */
bool rpgmaker_read(Drawn *drawn, const Canvas *sheet, int kind, int block, Arena *arena,
                   Error *error);
