#include "preset/recipe.h"

#include <ctype.h>

#include "base/path.h"
#include "base/system.h"
#include "base/words.h"
#include "preset/bind.h"
#include "preset/choices.h"
#include "preset/edit.h"
#include "preset/json.h"
#include "preset/pick.h"

enum {
    NAME_BYTES_MAX = 200 /* leaves room for a suffix within a file name's 255 */
};

static bool add_axis(Loader *loader, Recipe *recipe, const char *key, const Node *values,
                     Error *error)
{
    Arena *arena = loader->arena;
    /* Varied values override every other, and each axis has an origin of its own. */
    Origin *origin = arena_copy(arena, values->origin, 1, sizeof *origin);
    origin->label = "vary";
    origin->level = LEVEL_VARY;
    values = node_stamp(arena, values, origin, &loader->node_count);
    if (!choices_expand(arena, &values, error)) {
        return false;
    }
    *ARENA_PUSH(arena, recipe->axes, recipe->axis_count) = (Axis){key, values};
    recipe->combination_count *= values->count;
    return recipe->combination_count <= COMBINATIONS_MAX || choices_refuse_count(error);
}

static bool find_axes(Loader *loader, const Edits *edits, Recipe *recipe, Error *error)
{
    Arena *arena = loader->arena;
    const Node *vary = node_get(recipe->flat.object, "vary");
    if (!node_is_given(vary)) {
        vary = node_new(arena, NODE_OBJECT, NULL, &set_origin);
    } else if (vary->kind != NODE_OBJECT) {
        return FAIL(error, "vary: %s is not allowed; expected an object such as {\"seed\": [1, 2]}",
                    node_describe(arena, vary));
    }
    for (int i = 0; i < edits->sets.count; i++) {
        vary = node_with(arena, vary, edits->sets.items[i].key, NULL);
    }
    for (int i = 0; i < edits->varies.count; i++) {
        const Node *values = NULL;
        if (!json_parse_typed(arena, edits->varies.items[i].value, &set_origin, &values, error)) {
            return FAIL_IN(error, "--vary %s", edits->varies.items[i].key);
        }
        vary = node_with(arena, vary, edits->varies.items[i].key, values);
    }
    for (int i = 0; i < vary->count; i++) {
        const Member *axis = &vary->members[i];
        if (node_is_given(axis->value) &&
            !add_axis(loader, recipe, axis->key, axis->value, error)) {
            return FAIL_IN(error, "vary.%s", axis->key);
        }
    }
    return true;
}

static bool apply_sets(Loader *loader, const Edits *edits, const Node **object, Error *error)
{
    for (int i = 0; i < edits->sets.count; i++) {
        Assignment set = edits->sets.items[i];
        const Node *value = node_new(loader->arena, NODE_STRING, set.value, &set_origin);
        if (!edit_set(loader, object, 0, set.key, value, error)) {
            return false;
        }
    }
    return true;
}

bool recipe_edit(Loader *loader, const Edits *edits, Recipe *recipe, Error *error)
{
    recipe->edits = *edits;
    recipe->combination_count = 1;
    return apply_sets(loader, edits, &recipe->flat.object, error) &&
           find_axes(loader, edits, recipe, error);
}

bool recipe_open(Loader *loader, const char *word, const Bytes *text, const Edits *edits,
                 Recipe *recipe, Error *error)
{
    *recipe = (Recipe){.label = word};
    const Node *reference = node_new(loader->arena, NODE_STRING, word, &set_origin);
    if (text ? !loader_flatten_text(loader, *text, word, &recipe->flat, error)
             : !loader_flatten(loader, reference, 0, &recipe->flat, error)) {
        return false;
    }
    return recipe_edit(loader, edits, recipe, error) || FAIL_IN(error, "%s", word);
}

static int axis_position(const Recipe *recipe, int combination, int axis)
{
    for (int later = recipe->axis_count - 1; later > axis; later--) {
        combination /= recipe->axes[later].values->count;
    }
    return combination % recipe->axes[axis].values->count;
}

static bool is_plain_word(const char *text)
{
    for (const char *at = text; *at; at++) {
        if ((uint8_t)*at < 0x80 && !isalnum((uint8_t)*at) && !strchr("_-.", *at)) {
            return false;
        }
    }
    return text[0] != '\0';
}

const char *recipe_axis_word(Arena *arena, const Recipe *recipe, int combination, int axis)
{
    int position = axis_position(recipe, combination, axis);
    const Node *value = recipe->axes[axis].values->members[position].value;
    const char *word = node_is_scalar(value) ? value->text : "";
    if (word[strspn(word, "-.0123456789")]) {
        word = path_without_extension(arena, path_name(system_path(arena, word)));
    }
    return is_plain_word(word) ? word : string_printf(arena, "%d", position + 1);
}

static bool check_name(const char *name, Error *error)
{
    bool plain = name[0] && name[0] != '.' && strlen(name) <= NAME_BYTES_MAX && !strchr(name, '/');
    return (plain && word_is_utf8(name)) ||
           FAIL(error,
                "name: \"%.80s\" is not allowed; expected a file name of up to %d bytes of "
                "UTF-8, with no folder and no leading dot",
                name, NAME_BYTES_MAX);
}

static bool apply_axes(Loader *loader, const Recipe *recipe, int combination, const Node **object,
                       Error *error)
{
    for (int i = 0; i < recipe->axis_count; i++) {
        const Axis *axis = &recipe->axes[i];
        const Node *value = axis->values->members[axis_position(recipe, combination, i)].value;
        if (!edit_set(loader, object, 0, axis->key, value, error)) {
            return false;
        }
    }
    return true;
}

bool recipe_bind(Loader *loader, const Recipe *recipe, int combination, const char *scheme,
                 Preset **preset, Error *error)
{
    Flat flat = recipe->flat;
    if (!apply_axes(loader, recipe, combination, &flat.object, error)) {
        return false;
    }
    /* Only now is the seed known, so the edits are made again on the parents that it picks. */
    if (flat.unpicked &&
        !(loader_pick_parents(loader, pick_seed(flat.object, (Inherited){0}), 0, &flat, error) &&
          apply_sets(loader, &recipe->edits, &flat.object, error) &&
          apply_axes(loader, recipe, combination, &flat.object, error))) {
        return false;
    }
    Text suffix = text_new(loader->arena);
    for (int i = 0; i < recipe->axis_count; i++) {
        text_printf(&suffix, "_%s", recipe_axis_word(loader->arena, recipe, combination, i));
    }
    return bind_preset(loader, flat, suffix.chars, scheme, preset, error) &&
           check_name((*preset)->common.name, error);
}
