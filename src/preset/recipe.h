/* A preset as the command line gave it: flattened, edited, and ready to bind in each of its
 * combinations. */
#pragma once

#include "preset/loader.h"
#include "preset/preset.h"

typedef struct {
    const char *key, *value;
} Assignment;

typedef struct {
    LIST_OF(Assignment) sets;
    LIST_OF(Assignment) varies;
} Edits;

/* One key that varies. */
typedef struct {
    const char *key;
    const Node *values; /* a list */
} Axis;

typedef struct {
    const char *label; /* for messages */
    Flat flat;
    Edits edits; /* their lists must outlive the recipe */
    Axis *axes;
    int axis_count;
    int combination_count;
} Recipe;

/* `word` is a preset file or the name of a built-in. With `text`, it is only what to call that
 * text in messages. Errors start with the label. */
bool recipe_open(Loader *loader, const char *word, const Bytes *text, const Edits *edits,
                 Recipe *recipe, Error *error);

/* The second half of that, for a recipe that has only its `label` and `flat`. */
bool recipe_edit(Loader *loader, const Edits *edits, Recipe *recipe, Error *error);

/* The last axis changes fastest. `scheme`, unless NULL, replaces the preset's. */
bool recipe_bind(Loader *loader, const Recipe *recipe, int combination, const char *scheme,
                 Preset **preset, Error *error);

/* The word that an axis adds to the name in a combination. */
const char *recipe_axis_word(Arena *arena, const Recipe *recipe, int combination, int axis);
