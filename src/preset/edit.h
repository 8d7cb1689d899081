/* Sets one key of a flattened preset by its dotted path, as --set, `vary` and `pick` do. */
#pragma once

#include "param/param.h"
#include "preset/loader.h"

/* The preset lies `depth` sources down. A string `value` from the command line is typed by its key:
 * see json_parse_typed(). */
bool edit_set(Loader *loader, const Node **object, int depth, const char *key, const Node *value,
              Error *error);

/* The last step of that: `*node`, which may be NULL, gets `value`, or merges with it. */
bool edit_replace(Arena *arena, const Param *param, const Node *value, const Node **node,
                  Error *error);

/* Takes the first key off a dotted path, leaving NULL after the last. */
const char *edit_next_key(Arena *arena, const char **rest);
