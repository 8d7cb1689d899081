/* Binds a flattened preset, and every source below it, to structs. */
#pragma once

#include "preset/loader.h"
#include "preset/preset.h"

/* `suffix` is what `vary` adds to its name. */
bool bind_preset(Loader *loader, Flat flat, const char *suffix, Preset **preset, Error *error);
