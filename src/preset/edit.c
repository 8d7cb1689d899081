#include "preset/edit.h"

#include "base/words.h"
#include "preset/choices.h"
#include "preset/json.h"
#include "preset/preset.h"
#include "preset/shape.h"

typedef struct {
    Loader *loader;
    const Node *value;
    Error *error;
} Edit;

/* The preset that the walk is in. */
typedef struct {
    const Generator *generator;
    int depth;
} Scope;

static bool edit_value(const Edit *edit, Scope scope, const Param *param, const Node **node,
                       const char *rest);

const char *edit_next_key(Arena *arena, const char **rest)
{
    size_t length = strcspn(*rest, ".");
    const char *key = string_slice(arena, *rest, length);
    *rest = (*rest)[length] ? *rest + length + 1 : NULL;
    return key;
}

static bool edit_member(const Edit *edit, Scope scope, const Param *param, const Node **object,
                        const char *key, const char *rest)
{
    const Node *member = node_get(*object, key);
    if (!edit_value(edit, scope, param, &member, rest)) {
        return false;
    }
    *object = node_with(edit->loader->arena, *object, key, member);
    return true;
}

static bool edit_field(const Edit *edit, Scope scope, const Param *const *tables,
                       const Node **object, const char *rest)
{
    const char *key = edit_next_key(edit->loader->arena, &rest);
    const Param *param = NULL;
    return shape_find_key(edit->loader->arena, tables, key, &param, edit->error) &&
           edit_member(edit, scope, param, object, key, rest);
}

static bool edit_preset(const Edit *edit, int depth, const Node **object, const char *rest)
{
    Scope scope = {NULL, depth};
    if (word_equal(rest, "extends")) {
        return FAIL(edit->error, "name the preset itself in place of setting what it extends");
    }
    *object = choices_drop_pick(edit->loader->arena, *object, rest);
    return shape_find_generator(edit->loader->arena, *object, &scope.generator, edit->error) &&
           edit_field(
               edit, scope,
               (const Param *const[]){scope.generator->params, common_params, header_params, NULL},
               object, rest);
}

/* A source whose parents its seed picks stays unflattened until that seed is settled. Any other
 * key is set after that, as a `pick` of one value. */
static const Node *with_late_edit(Arena *arena, const Node *source, const char *key,
                                  const Node *value)
{
    const Node *empty = node_new(arena, NODE_OBJECT, NULL, source->origin);
    source = choices_drop_pick(
        arena, source->kind == NODE_STRING ? node_merge(arena, source, empty) : source, key);
    if (word_equal(key, "seed")) {
        return node_with(arena, source, key, value);
    }
    const Node *values =
        node_with_item(arena, node_new(arena, NODE_LIST, NULL, value->origin), 0, value);
    const Node *picks = node_get(source, "pick");
    picks = picks && picks->kind == NODE_OBJECT ? picks : empty;
    return node_with(arena, source, "pick", node_with(arena, picks, key, values));
}

static bool edit_source(const Edit *edit, Scope scope, const Node **node, const char *rest)
{
    Flat flat;
    if (!loader_flatten(edit->loader, *node, scope.depth + 1, &flat, edit->error)) {
        return false;
    }
    Arena *arena = edit->loader->arena;
    if (flat.unpicked) {
        *node = with_late_edit(arena, *node, rest, edit->value);
        return true;
    }
    if (flat.name && !node_is_given(node_get(flat.object, "name"))) {
        flat.object = node_with(arena, flat.object, "name",
                                node_new(arena, NODE_STRING, flat.name, (*node)->origin));
    }
    *node = flat.object;
    return edit_preset(edit, scope.depth + 1, node, rest);
}

static bool edit_item(const Edit *edit, Scope scope, const Param *item, const Node **list,
                      const char *rest)
{
    const char *key = edit_next_key(edit->loader->arena, &rest);
    int position = 0;
    if (!param_parse(&(Param){ITEM_INT(0, (*list)->count)}, key, &position)) {
        return FAIL(edit->error, "\"%s\" is no position in a list of %d; they count from 0", key,
                    (*list)->count);
    }
    const Node *value = position < (*list)->count ? (*list)->members[position].value : NULL;
    if (!edit_value(edit, scope, item, &value, rest)) {
        return false;
    }
    *list = node_with_item(edit->loader->arena, *list, position, value);
    return true;
}

bool edit_replace(Arena *arena, const Param *param, const Node *value, const Node **node,
                  Error *error)
{
    bool is_typed = value->kind == NODE_STRING && value->origin->level < 0;
    if (is_typed && (param->kind != KIND_TEXT || strcmp(value->text, "null") == 0) &&
        !json_parse_typed(arena, value->text, value->origin, &value, error)) {
        return false;
    }
    *node = node_merge_member(arena, *node, value);
    return true;
}

static bool edit_value(const Edit *edit, Scope scope, const Param *param, const Node **node,
                       const char *rest)
{
    Arena *arena = edit->loader->arena;
    if (!node_is_given(*node) && (rest || param->borrowed) &&
        !shape_default(edit->loader, param, scope.generator, scope.depth, node, edit->error)) {
        return false;
    }
    if (!rest) {
        return edit_replace(arena, param, edit->value, node, edit->error);
    }
    NodeKind wanted =
        param->kind == KIND_LIST || param->kind == KIND_VECTOR ? NODE_LIST : NODE_OBJECT;
    *node = *node ? shape_expand(arena, param, *node)
                  : node_new(arena, wanted, NULL, edit->value->origin);
    if (node_key_is_legend(param->name)) {
        Node *legend = arena_copy(arena, *node, 1, sizeof *legend);
        legend->is_legend = true;
        *node = legend;
    }
    if (param->kind == KIND_SOURCE) {
        return edit_source(edit, scope, node, rest);
    }
    if ((*node)->kind != wanted || param->kind < KIND_VECTOR || param->kind > KIND_MAP) {
        return FAIL(edit->error, "there is no \"%s\" inside %s", rest, node_describe(arena, *node));
    }
    if (param->library && strchr(rest, '.')) {
        /* An edit within a key starts from what the built-in object has there. */
        const char *key = edit_next_key(arena, &(const char *){rest});
        *node = node_with(arena, *node, key, node_get(shape_inherit(arena, param, *node), key));
    }
    if (param->kind == KIND_OBJECT) {
        const Param *const tables[] = {param->fields, shape_variant(param, *node), NULL};
        return edit_field(edit, scope, tables, node, rest);
    }
    if (param->kind == KIND_MAP) {
        const char *key = edit_next_key(arena, &rest);
        return edit_member(edit, scope, param->item, node, key, rest);
    }
    return edit_item(edit, scope, param->item ? param->item : &(Param){ITEM_REAL(0, 0)}, node,
                     rest);
}

bool edit_set(Loader *loader, const Node **object, int depth, const char *key, const Node *value,
              Error *error)
{
    if (word_equal(key, "generator")) {
        *object =
            node_with(loader->arena, choices_drop_pick(loader->arena, *object, key), key, value);
        return true;
    }
    /* A fault in the preset itself is not laid at the edit's door. */
    const Generator *generator = NULL;
    return shape_find_generator(loader->arena, *object, &generator, error) &&
           (edit_preset(&(Edit){loader, value, error}, depth, object, key) ||
            FAIL_IN(error, "%s %s",
                    value->origin->level == LEVEL_SET    ? "--set"
                    : value->origin->level == LEVEL_VARY ? "vary"
                                                         : "pick",
                    key));
}
