/* The palettes that `palette` takes by name. */
#pragma once

#include "base/arena.h"
#include "raster/color.h"

typedef struct {
    const char *credit;
    const char *colors; /* rrggbb, with commas between, in their author's order */
} BuiltinPalette;

/* NULL-terminated, and the palette of each. */
extern const char *const palette_names[];
extern const BuiltinPalette builtin_palettes[];

ColorList builtin_palette_colors(Arena *arena, int position);
