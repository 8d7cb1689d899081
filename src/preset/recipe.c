#include "preset/recipe.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/path.h"
#include "base/words.h"
#include "preset/bind.h"
#include "preset/edit.h"
#include "preset/json.h"

enum {
    NAME_BYTES_MAX = 200 /* leaves room for a suffix within a file name's 255 */
};

static bool refuse_combinations(Error *error)
{
    return FAIL_AS(error, ERROR_LIMIT, "the combinations pass the limit of %d", COMBINATIONS_MAX);
}

static bool parse_range(const char *text, long long *from, long long *to)
{
    enum {
        BOUND = 40 /* bits; far past any key's range, and safe to subtract */
    };
    char *end = NULL;
    *from = strtoll(text, &end, 10);
    if (end == text || strncmp(end, "..", 2) != 0) {
        return false;
    }
    text = end + 2;
    *to = strtoll(text, &end, 10);
    return end != text && !*end && fabs((double)*from) < (double)(1LL << BOUND) &&
           fabs((double)*to) < (double)(1LL << BOUND);
}

/* Writes out each range, such as "1..20", among the values. */
static bool expand_ranges(Arena *arena, const Node **values, Error *error)
{
    Node list = {.kind = NODE_LIST, .origin = (*values)->origin};
    Member *members = NULL;
    for (int i = 0; i < (*values)->count; i++) {
        const Node *value = (*values)->members[i].value;
        long long from = 0;
        long long to = 0;
        bool is_range = value->kind == NODE_STRING && parse_range(value->text, &from, &to);
        long long count = is_range ? llabs(to - from) + 1 : 1;
        if (list.count + count > COMBINATIONS_MAX) {
            return refuse_combinations(error);
        }
        for (long long step = 0; step < count; step++) {
            const char *text = string_printf(arena, "%lld", to < from ? from - step : from + step);
            ARENA_PUSH(arena, members, list.count)->value =
                is_range ? node_new(arena, NODE_LITERAL, text, list.origin) : value;
        }
    }
    list.members = members;
    *values = arena_copy(arena, &list, 1, sizeof list);
    return list.count > 0 || FAIL(error, "there are no values");
}

static bool add_axis(Loader *loader, Recipe *recipe, const char *key, const Node *values,
                     Error *error)
{
    Arena *arena = loader->arena;
    if (node_is_scalar(values)) {
        values = node_split(arena, values);
    } else if (values->kind != NODE_LIST) {
        return FAIL(error, "expected a list of values or a range such as \"1..20\"");
    }
    /* Varied values override every other, and each axis has an origin of its own. */
    Origin *origin = arena_copy(arena, values->origin, 1, sizeof *origin);
    origin->label = "vary";
    origin->level = LEVEL_VARY;
    values = node_stamp(arena, values, origin, &loader->node_count);
    if (!expand_ranges(arena, &values, error)) {
        return false;
    }
    *ARENA_PUSH(arena, recipe->axes, recipe->axis_count) = (Axis){key, values};
    recipe->combination_count *= values->count;
    return recipe->combination_count <= COMBINATIONS_MAX || refuse_combinations(error);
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

static bool apply_set(Loader *loader, const Node **object, Assignment set, Error *error)
{
    return edit_set(loader, object, set.key,
                    node_new(loader->arena, NODE_STRING, set.value, &set_origin), error);
}

bool recipe_open(Loader *loader, const char *word, const Bytes *text, const Edits *edits,
                 Recipe *recipe, Error *error)
{
    *recipe = (Recipe){.label = word, .combination_count = 1};
    const Node *reference = node_new(loader->arena, NODE_STRING, word, &set_origin);
    if (text ? !loader_flatten_text(loader, *text, word, &recipe->flat, error)
             : !loader_flatten(loader, reference, 0, &recipe->flat, error)) {
        return false;
    }
    bool ok = true;
    for (int i = 0; ok && i < edits->sets.count; i++) {
        ok = apply_set(loader, &recipe->flat.object, edits->sets.items[i], error);
    }
    return (ok && find_axes(loader, edits, recipe, error)) || FAIL_IN(error, "%s", word);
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
        word = path_without_extension(arena, path_name(word));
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

bool recipe_bind(Loader *loader, const Recipe *recipe, int combination, const char *scheme,
                 Preset **preset, Error *error)
{
    Flat flat = recipe->flat;
    Text suffix = text_new(loader->arena);
    for (int i = 0; i < recipe->axis_count; i++) {
        const Axis *axis = &recipe->axes[i];
        const Node *value = axis->values->members[axis_position(recipe, combination, i)].value;
        if (!edit_set(loader, &flat.object, axis->key, value, error)) {
            return false;
        }
        text_printf(&suffix, "_%s", recipe_axis_word(loader->arena, recipe, combination, i));
    }
    return bind_preset(loader, flat, suffix.chars, scheme, preset, error) &&
           check_name((*preset)->common.name, error);
}
