#pragma once

#include <cJSON.h>

#include "base/arena.h"

/* The JSON Schema of presets, which the caller deletes. */
cJSON *schema_build(Arena *arena);
