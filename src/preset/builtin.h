/* What the built-in presets are, for lists of them. */
#pragma once

#include "gen/generator.h"
#include "preset/embedded.h"

const Generator *builtin_generator(Arena *arena, int builtin);

/* NULL-terminated. */
const char *const *builtins_of(Arena *arena, const Generator *generator);

const char *builtin_description(Arena *arena, int builtin);
