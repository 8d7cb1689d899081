/* The palettes that `palette` takes by name. */
#pragma once

typedef struct {
    const char *credit;
    const char *colors; /* in their author's order, as a user would type them after --set */
} BuiltinPalette;

/* NULL-terminated, and the palette of each. */
extern const char *const palette_names[];
extern const BuiltinPalette builtin_palettes[];
