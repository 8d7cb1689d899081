/* The files of presets/, compiled in by embed.sh. */
#pragma once

#include "gen/generator.h"

/* NULL-terminated, then the folder of each within presets/, or "", and its JSON text. */
extern const char *const builtin_names[];
extern const char *const builtin_folders[];
extern const char *const builtin_texts[];

/* The JSON text of each of scheme_names. */
extern const char *const scheme_texts[];

const Generator *builtin_generator(Arena *arena, int builtin);

/* NULL-terminated. */
const char *const *builtins_of(Arena *arena, const Generator *generator);

const char *builtin_description(Arena *arena, int builtin);
