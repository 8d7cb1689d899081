/* The files of presets/, compiled in by embed.sh. */
#pragma once

#include "preset/node.h"

/* NULL-terminated, then the folder of each within presets/, or "", and its JSON text. */
extern const char *const builtin_names[];
extern const char *const builtin_folders[];
extern const char *const builtin_texts[];

/* The JSON text of each of scheme_names. */
extern const char *const scheme_texts[];

/* The tree of a compiled-in text, with no origin. It is parsed on first use, on any thread, and
 * kept, since the presets of a batch extend the same few many times. */
const Node *embedded_tree(const char *text);
