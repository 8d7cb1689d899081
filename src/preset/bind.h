/* Binds a flattened preset, and every source below it, to structs. */
#pragma once

#include "preset/loader.h"
#include "preset/preset.h"

/* `suffix` is what `vary` adds to its name. `scheme`, unless NULL, replaces the preset's. */
bool bind_preset(Loader *loader, Flat flat, const char *suffix, const char *scheme, Preset **preset,
                 Error *error);
