/* The keys of a preset, found by walking its generator's table, for tests over the registry. */
#pragma once

#include "base/random.h"
#include "support/plans.h"

/* A number, a choice, a bool or a colour somewhere in a preset. */
typedef struct {
    const char *path;   /* as for --set */
    const Param *param; /* a vector stands for each of its numbers */
    const char *value;  /* as it is now */
    Assignment mode;    /* what makes it apply, if it does not; else no key */
} Key;

typedef struct {
    const Preset *preset;
    Key *items;
    int count;
} Keys;

/* Sources are not entered: their keys are their own generators'. */
Keys keys_of(const Preset *preset);

/* The lowest or highest valid value, as text. */
const char *key_extreme(const Key *key, bool highest);

/* A valid value at `share` of the range, from 0 up to 1. A wide range is cut down to some times
 * the present value, so that the sheet stays small. */
const char *key_value(const Key *key, double share);

/* Adds the key's mode, if it needs one, and the value. `sets` grows in the test's arena. */
void key_assign(Edits *edits, const Key *key, const char *value);

/* As in "water --set width=9", for messages. */
const char *edits_text(const char *builtin, const Edits *edits);

const char *builtin_json(const char *builtin);
