/* What grows or settles on the open top of a material. */
#pragma once

#include "gen/depth/look.h"

extern const char *const cover_names[];

/* What lies on one column of a tile. Depths are in pixels from the open top. */
typedef struct {
    Ink ink;
    bool is_drift, is_patchy;
    int depth;
    uint8_t coated, dimmed, brightened; /* slices of the top */
} Topping;

RampSet cover_ramps(const Material *material, Cover cover);

/* One for each column. Any two variants meet at their ends. */
Topping *cover_toppings(const KitLook *look, Arena *arena);

/* Dresses a texel that lies `below` pixels under an open top, which is 0. */
void cover_apply(const KitLook *look, const Topping *topping, Texel *texel, int below);
