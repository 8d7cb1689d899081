#pragma once

#include "preset/preset.h"

/* The colours that a `palette` key stands for, clear ones included; none if it is "none". */
bool palette_load(Arena *arena, PaletteChoice choice, ColorList *colors, Error *error);
