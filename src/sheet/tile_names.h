/* How a sheet's JSON spells what tileset.h declares. */
#pragma once

#include <stddef.h>

/* Of each TileMatch. */
static const char *const tile_match_names[] = {"blob", "sides", "corners", NULL};
