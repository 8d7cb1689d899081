/* A bound preset as JSON, with every key resolved. */
#pragma once

#include <cJSON.h>

#include "preset/recipe.h"

/* `preset` is the recipe's first combination. Paths are absolute, so that the result renders the
 * same from any folder. */
cJSON *show_recipe(const Recipe *recipe, const Preset *preset, Arena *scratch);
