/* The face of a plain wall in each material. */
#pragma once

#include "gen/depth/wall.h"

extern const char *const material_names[];

/* The ink of the material's plain surface, and of things that are built from it, such as crates. */
Ink material_ink(Material material);
Ink material_timber(Material material);

/* A square of wall. Whatever crosses its border is the same in every variant, so all join. */
Wall material_wall(const Look *look, Arena *arena);
