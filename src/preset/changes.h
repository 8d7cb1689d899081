/* Writes --set and --vary into the text of a preset, so that it means the same without them. */
#pragma once

#include "preset/recipe.h"

/* A preset that extends `word`, a built-in or a path, and does nothing else. Its path starts from
 * the working folder. */
const char *changes_start(Arena *arena, const char *word);

/* The paths of `text` start from the folder `from`, and those of the result from `to`. It keeps
 * comments and layout, gains as little as it can, and loses the keys of a mode that was left. The
 * result is read back, and refused unless it is the preset that the edits give. */
bool changes_write(Arena *arena, const char *text, const char *from, const char *to,
                   const Edits *edits, const char **result, Error *error);

/* Whether two texts of a preset give different values at the dotted path `key`. */
bool changes_touch(Arena *arena, const char *before, const char *after, const char *key);
