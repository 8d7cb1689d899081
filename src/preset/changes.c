#include "preset/changes.h"

#include <stdlib.h>

#include "base/path.h"
#include "base/words.h"
#include "preset/choices.h"
#include "preset/edit.h"
#include "preset/json.h"
#include "preset/key_list.h"
#include "preset/portable.h"
#include "preset/rewrite.h"
#include "preset/shape.h"
#include "preset/show.h"

/* One --set. The walk goes down two trees: `own`, which the file holds, and `whole`, which that
 * gives with its parents. Objects merge, so `own` gains only the way to the key. Lists and defaults
 * do not, so they are copied in. */
typedef struct {
    Loader *loader;
    const char *value;
    const Generator *generator; /* of the preset that the walk is in */
    int depth;
    Error *error;
} Change;

static bool change_value(Change change, const Param *param, const Node **own, const Node *whole,
                         const char *rest);

static const Node *empty_object(Arena *arena)
{
    return node_new(arena, NODE_OBJECT, NULL, &set_origin);
}

/* With no `tables`, the object is a map of `item`. */
static bool change_member(Change change, const Param *const *tables, const Param *item,
                          const Node **own, const Node *whole, const char *rest)
{
    Arena *arena = change.loader->arena;
    const char *key = edit_next_key(arena, &rest);
    const Node *member = node_get(*own, key);
    if ((tables && !shape_find_key(arena, tables, key, &item, change.error)) ||
        !change_value(change, item, &member, node_get(whole, key), rest)) {
        return false;
    }
    *own = node_with(arena, *own, tables ? item->name : key, member);
    return true;
}

static bool change_preset(Change change, const Node **own, const Node *whole, const char *rest)
{
    Flat flat;
    *own = choices_drop_pick(change.loader->arena, *own, rest);
    return loader_flatten(change.loader, whole, change.depth, &flat, change.error) &&
           shape_find_generator(change.loader->arena, flat.object, &change.generator,
                                change.error) &&
           change_member(
               change,
               (const Param *const[]){change.generator->params, common_params, header_params, NULL},
               NULL, own, flat.object, rest);
}

static bool change_item(Change change, const Param *item, const Node **list, const char *rest)
{
    Arena *arena = change.loader->arena;
    int at = (int)strtol(edit_next_key(arena, &rest), NULL, 10);
    const Node *value = at < (*list)->count ? (*list)->members[at].value : NULL;
    if (!change_value(change, item, &value, value, rest)) {
        return false;
    }
    *list = node_with_item(arena, *list, min_int(at, (*list)->count), value);
    return true;
}

static bool change_value(Change change, const Param *param, const Node **own, const Node *whole,
                         const char *rest)
{
    Arena *arena = change.loader->arena;
    if (!node_is_given(whole) && (rest || param->borrowed)) {
        if (!shape_default(change.loader, param, change.generator, change.depth, own,
                           change.error)) {
            return false;
        }
        whole = *own;
    }
    if (!rest) {
        return edit_replace(arena, param, node_new(arena, NODE_STRING, change.value, &set_origin),
                            own, change.error);
    }
    if (param->kind == KIND_LIST || param->kind == KIND_VECTOR) {
        *own = whole ? shape_expand(arena, param, whole)
                     : node_new(arena, NODE_LIST, NULL, &set_origin);
        return change_item(change, param->item ? param->item : &(Param){ITEM_REAL(0, 0)}, own,
                           rest);
    }
    if (!*own && whole && whole->kind != NODE_OBJECT && param->kind == KIND_OBJECT) {
        *own = whole; /* an object would replace a parent's short form, and not merge with it */
    }
    *own = *own ? shape_expand(arena, param, *own) : empty_object(arena);
    whole = whole ? shape_expand(arena, param, whole) : *own;
    if (param->kind == KIND_SOURCE) {
        if ((*own)->kind == NODE_STRING) {
            *own = node_with(arena, empty_object(arena), "extends", *own);
        }
        change.depth++;
        return change_preset(change, own, whole, rest);
    }
    Node *object = arena_copy(arena, *own, 1, sizeof *object);
    object->is_legend = node_key_is_legend(param->name);
    *own = object;
    const Param *const tables[] = {param->fields, shape_variant(param, whole), NULL};
    return change_member(change, param->fields ? tables : NULL, param->item, own,
                         shape_inherit(arena, param, whole), rest);
}

static bool apply_edits(Loader *loader, const Edits *edits, const Node **own, Error *error)
{
    Arena *arena = loader->arena;
    const Node *vary = node_get(*own, "vary");
    for (int i = 0; i < edits->sets.count; i++) {
        Assignment set = edits->sets.items[i];
        Flat flat;
        if (!change_preset((Change){loader, set.value, .error = error}, own, *own, set.key)) {
            return false;
        }
        /* A key that is set no longer varies, here or in a parent. */
        vary = node_get(*own, "vary");
        if (node_get(vary, set.key)) {
            *own = node_with(arena, *own, "vary", vary = node_with(arena, vary, set.key, NULL));
        }
        if (!loader_flatten(loader, *own, 0, &flat, error)) {
            return false;
        }
        if (node_get(node_get(flat.object, "vary"), set.key)) {
            vary = node_with(arena, vary ? vary : empty_object(arena), set.key,
                             node_new(arena, NODE_NULL, NULL, &set_origin));
            *own = node_with(arena, *own, "vary", vary);
        }
    }
    for (int i = 0; i < edits->varies.count; i++) {
        const Node *values = NULL;
        if (!json_parse_typed(arena, edits->varies.items[i].value, &set_origin, &values, error)) {
            return false;
        }
        vary = node_with(arena, node_is_given(vary) ? vary : empty_object(arena),
                         edits->varies.items[i].key, values);
        *own = node_with(arena, *own, "vary", vary);
    }
    return true;
}

/* The position of a dotted path's first key among a node's members, or -1. */
static int member_at(Arena *arena, const Node *node, const char **rest)
{
    const char *key = edit_next_key(arena, rest);
    for (int i = 0; i < node->count; i++) {
        const char *name = node->members[i].key;
        if (name ? node->members[i].value == node_get(node, key) : strtol(key, NULL, 10) == i) {
            return i;
        }
    }
    return -1;
}

static const Node *without(Arena *arena, const Node *node, const char *path)
{
    int at = member_at(arena, node, &path);
    if (at < 0 || (!path && node->kind == NODE_LIST)) {
        return node;
    }
    return path ? node_with_item(arena, node, at, without(arena, node->members[at].value, path))
                : node_with(arena, node, node->members[at].key, NULL);
}

static const Node *without_left_modes(Arena *arena, const Node *own, const Preset *before,
                                      const Preset *after)
{
    WordSet applying = {.arena = arena};
    Keys then = keys_list(arena, before), now = keys_list(arena, after);
    for (int i = 0; i < now.count; i++) {
        word_set_add(&applying, now.items[i].path);
    }
    for (int i = 0; i < then.count; i++) {
        if (then.items[i].param->when && !word_set_has(&applying, then.items[i].path)) {
            own = without(arena, own, then.items[i].path);
        }
    }
    return own;
}

/* Its first combination. */
static bool bind_edited(Loader *loader, const Node *own, const Edits *edits, Preset **preset,
                        Error *error)
{
    Recipe recipe = {.label = ""};
    return loader_flatten(loader, own, 0, &recipe.flat, error) &&
           recipe_edit(loader, edits, &recipe, error) &&
           recipe_bind(loader, &recipe, 0, NULL, preset, error);
}

static bool parse_in(Arena *arena, const char *text, const char *folder, const Node **node,
                     Error *error)
{
    Origin origin = {.label = "the preset", .folder = folder};
    return json_parse(arena, text, arena_copy(arena, &origin, 1, sizeof origin), node, error);
}

/* A preset that is written in no file needs a name. */
static const Node *named(Arena *arena, const Node *own)
{
    return node_with(arena, own, "name", node_new(arena, NODE_STRING, "preset", own->origin));
}

bool changes_write(Arena *arena, const char *text, const char *from, const char *to,
                   const Edits *edits, const char **result, Error *error)
{
    Loader loader = {.arena = arena};
    const Node *before = NULL;
    Preset *unedited = NULL, *wanted = NULL, *written = NULL;
    if (!parse_in(arena, text, from, &before, error) ||
        !bind_edited(&loader, named(arena, before), edits, &wanted, error)) {
        return false;
    }
    const Node *own = before;
    if (!apply_edits(&loader, edits, &own, error)) {
        return false;
    }
    if (bind_edited(&loader, named(arena, before), &(Edits){0}, &unedited, error)) {
        own = without_left_modes(arena, own, unedited, wanted);
    }
    static const Param source = {ITEM_SOURCE};
    *result = rewrite_text(arena, text, before, portable_value(&loader, to, &source, own));
    const char *trial = *result;
    if (file_status(path_or_dot(to)).kind == FILE_MISSING) { /* so no path leads out of it yet */
        to = from;
        trial = rewrite_text(arena, text, before, portable_value(&loader, to, &source, own));
    }
    return (parse_in(arena, trial, to, &own, error) &&
            bind_edited(&loader, named(arena, own), &(Edits){0}, &written, error) &&
            (show_is_same(wanted, written, arena) ||
             FAIL(error, "they would mean something else there"))) ||
           FAIL_IN(error, "the changes cannot be written into a preset; `show` without --changes "
                          "can keep them");
}

const char *changes_start(Arena *arena, const char *word)
{
    Text text = text_new(arena);
    text_add(&text, "{\n  \"extends\": ");
    text_add_json(&text, word);
    text_add(&text, "\n}\n");
    return text.chars;
}

/* The value at a dotted path, or the word that stands in its way, or NULL. */
static const Node *value_at(Arena *arena, const char *text, const char *path)
{
    const Node *node = NULL;
    Error ignored;
    if (!parse_in(arena, text, "", &node, &ignored)) {
        return NULL;
    }
    while (node && path && node->kind >= NODE_LIST) {
        int at = member_at(arena, node, &path);
        node = at < 0 ? NULL : node->members[at].value;
    }
    return node;
}

bool changes_touch(Arena *arena, const char *before, const char *after, const char *key)
{
    return !rewrite_is_same(value_at(arena, before, key), value_at(arena, after, key));
}
