/* A bound preset as JSON, with every key resolved. */
#pragma once

#include <cJSON.h>

#include "preset/recipe.h"

/* Call it for each combination of the recipe in turn, with `*shown` NULL at first. Paths are
 * absolute, so that the result renders the same from any folder. */
void show_add_combination(cJSON **shown, const Recipe *recipe, const Preset *preset,
                          Arena *scratch);
