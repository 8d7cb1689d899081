/* `pick`: the seed chooses one value for each key. Parents are picked by the loader. */
#pragma once

#include "preset/loader.h"
#include "preset/preset.h"

/* The seed that a flattened preset will be bound with, given what passes down to it. */
uint32_t pick_seed(const Node *object, Inherited seed);

/* Sets each key that the `pick` of a flattened preset, `depth` sources down, lists values for. */
bool pick_values(Loader *loader, uint32_t seed, int depth, const Node **object, Error *error);
