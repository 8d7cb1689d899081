/* The files of presets/, compiled in by embed.sh. */
#pragma once

/* NULL-terminated, and the JSON text of each. */
extern const char *const builtin_names[];
extern const char *const builtin_texts[];
