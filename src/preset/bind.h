/* Binds a flattened preset, and every source below it, to structs. */
#pragma once

#include "preset/loader.h"
#include "preset/preset.h"

bool bind_preset(Loader *loader, Flat flat, Preset **preset, Error *error);
