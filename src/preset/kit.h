/* The files of kits/, compiled in by embed.sh: the presets and the code of a whole game, for
 * `init`. */
#pragma once

#include "preset/recipe.h"

typedef struct {
    const char *path; /* within the new project */
    const char *text;
} KitFile;

typedef struct {
    KitFile *items;
    int count;
} KitFiles;

/* NULL-terminated. */
const char *const *kit_choices(Arena *arena);

/* What a project in `folder` starts with. The edits are written into the file that its presets
 * share. `palette` is then that file's, with its path starting from the working folder. */
bool kit_open(Arena *arena, const char *kit, const char *folder, const Edits *edits,
              KitFiles *files, PaletteChoice *palette, Error *error);
