/* Sets one key of a flattened preset by its dotted path, as --set, `vary` and `pick` do. */
#pragma once

#include "preset/loader.h"

/* The preset lies `depth` sources down. A string `value` from the command line is typed by its key:
 * see json_parse_typed(). */
bool edit_set(Loader *loader, const Node **object, int depth, const char *key, const Node *value,
              Error *error);
