/* Every key that applies in a bound preset, its sources included, with its value. */
#pragma once

#include "preset/preset.h"

typedef struct {
    const char *path;  /* as --set takes it */
    const char *name;  /* its last part */
    const char *value; /* as typed after --set; a summary for what cannot be typed in a word */
    const char *help;  /* its own, or that of the list or map that it is in */
    const Param *param;
    const Preset *preset; /* the one that it belongs to */
    int depth;
    bool has_keys; /* they follow it, one deeper */
} Key;

typedef struct {
    Key *items;
    int count;
} Keys;

/* Seed, scheme and palette come first, then the generator's keys, then the other common ones. */
Keys keys_list(Arena *arena, const Preset *preset);

/* The position of the key with this path, or -1. */
int keys_find(Keys keys, const char *path);

/* Whether `path` is `outer` or a key inside it. */
bool key_is_within(const char *outer, const char *path);

/* The value that is `steps` after `value`, or before it if negative. Choices wrap around, and
 * numbers stop at their limits. NULL if the key's values have no order. */
const char *key_step(Arena *arena, const Key *key, const char *value, int steps);
