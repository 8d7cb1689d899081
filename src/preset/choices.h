/* The values that `vary` and `pick` list for a key. */
#pragma once

#include "preset/node.h"

/* Turns one value, "a,b" or a list into a list, with each range such as "1..20" written out. */
bool choices_expand(Arena *arena, const Node **values, Error *error);

bool choices_refuse_count(Error *error);

/* One of `values`, chosen by the seed and `key` alone. It gets an origin of its own. */
bool choices_pick(Arena *arena, const Node *values, uint32_t seed, const char *key,
                  const Node **value, Error *error);

/* The preset `object` without the entries of its `pick` at or below the dotted path `key`. */
const Node *choices_drop_pick(Arena *arena, const Node *object, const char *key);
