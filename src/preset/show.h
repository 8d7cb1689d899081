/* A bound preset as JSON, with every key resolved. */
#pragma once

#include <cJSON.h>

#include "preset/recipe.h"

/* Call it for each combination of the recipe in turn, with `*shown` NULL at first. Paths start from
 * `folder`, or are absolute if that is NULL. */
void show_add_combination(cJSON **shown, const Recipe *recipe, const Preset *preset,
                          const char *folder, Arena *scratch);

/* Whether they are alike but for their names and descriptions. */
bool show_is_same(const Preset *a, const Preset *b, Arena *scratch);
