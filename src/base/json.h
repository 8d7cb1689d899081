/* The one way into cJSON's parser, which writes a global and so must not run on two threads. */
#pragma once

#include <cJSON.h>

#include "base/arena.h"

/* All of `text` must be JSON. On failure it returns NULL, and `*end` is near the fault. */
cJSON *json_read(const char *text, const char **end);

/* The items of a list in their order, or the members of an object by key. NULL-terminated. */
const cJSON **json_sorted_items(Arena *arena, const cJSON *json, int *count);

/* Finds a member among the sorted members of an object, or returns NULL. */
const cJSON *json_find_sorted(const cJSON *const *members, int count, const char *key);
