#include "preset/shape.h"

#include "base/words.h"
#include "preset/embedded.h"
#include "preset/json.h"

static const Origin default_origin = {.label = "the default", .level = LEVEL_DEFAULT};

const char *key_path_text(Arena *arena, const KeyPath *path, const KeyPath *root)
{
    const char *own = path->key ? path->key : string_printf(arena, "%d", path->position);
    return path->parent != root
               ? string_printf(arena, "%s.%s", key_path_text(arena, path->parent, root), own)
               : own;
}

bool shape_fail_at(Arena *arena, const Node *node, const KeyPath *path, Error *error)
{
    if (path) {
        error_prefix(error, "%s", key_path_text(arena, path, NULL));
    }
    /* Whoever opened the top preset names it. */
    const Origin *origin = node ? node->origin : NULL;
    if (origin && origin != &default_origin && (origin->level != 0 || origin->depth != 0)) {
        error_prefix(error, "%s", origin->label);
    }
    return false;
}

static const char *hint_for(Arena *arena, const Param *param, const Node *node)
{
    if (!node_is_scalar(node)) {
        return "";
    }
    if (param->choices) {
        return word_suggestion(arena, word_nearest(param->choices, node->text));
    }
    if (param->kind == KIND_COLOR && node->kind == NODE_LITERAL) {
        return " Put it in quotes.";
    }
    return param->kind == KIND_REAL && strchr(node->text, ',')
               ? " Write a decimal comma as a point."
               : "";
}

bool shape_refuse(Arena *arena, const Param *param, const Node *node, const KeyPath *path,
                  Error *error)
{
    error_set(error, ERROR_INPUT, "%s is not allowed; expected %s.%s", node_describe(arena, node),
              param_allowed(arena, param), hint_for(arena, param, node));
    return shape_fail_at(arena, node, path, error);
}

bool shape_find_key(Arena *arena, const Param *const *tables, const char *key, const Param **param,
                    Error *error)
{
    for (const Param *const *table = tables; *table; table++) {
        *param = param_find(*table, key);
        if (*param) {
            return true;
        }
    }
    const char **names = NULL;
    int count = 0;
    for (const Param *const *table = tables; *table; table++) {
        for (const Param *row = *table; row->name; row++) {
            *ARENA_PUSH(arena, names, count) = row->name;
        }
    }
    *ARENA_PUSH(arena, names, count) = NULL;
    return FAIL(error, "unknown key.%s The keys here are %s",
                word_suggestion(arena, word_nearest(names, key)), words_join(arena, names));
}

bool shape_find_generator(Arena *arena, const Node *object, const Generator **generator,
                          Error *error)
{
    const Node *name = node_get(object, "generator");
    if (!node_is_given(name)) {
        return FAIL(error, "there is no \"generator\" or \"extends\" key; the generators are %s",
                    words_join(arena, generator_names(arena)));
    }
    *generator = name->kind == NODE_STRING ? generator_find(name->text) : NULL;
    return *generator || shape_refuse(arena, &(Param){ITEM_CHOICE(generator_names(arena))}, name,
                                      &(KeyPath){.key = "generator"}, error);
}

bool shape_default(Loader *loader, const Param *param, const Generator *generator, int depth,
                   const Node **node, Error *error)
{
    Arena *arena = loader->arena;
    *node = NULL;
    loader->node_count += 2;
    if (param->borrowed) {
        Flat builtin;
        const Node *reference = node_new(arena, NODE_STRING, generator->name, &default_origin);
        if (!loader_flatten(loader, reference, depth, &builtin, error)) {
            return false;
        }
        *node = node_get(builtin.object, param->name);
    } else if (param->fallback && strcmp(param->fallback, "{}") != 0) {
        return json_parse_typed(arena, param->fallback, &default_origin, node, error);
    } else if (param->fallback || param->kind == KIND_OBJECT) {
        *node = node_new(arena, NODE_OBJECT, NULL, &default_origin);
    }
    return true;
}

/* The field that a value stands for alone: the first, or the colour for a text such as "#fa0". */
static const char *shorthand_field(const Param *fields, const Node *value)
{
    bool is_color = value && value->kind == NODE_STRING && value->text[0] == '#';
    for (const Param *field = fields; is_color && fields->kind == KIND_RAMP && field->name;
         field++) {
        if (field->kind == KIND_COLOR) {
            return field->name;
        }
    }
    return fields->name;
}

/* A list of bare numbers, where a list of vectors is expected, is one vector. */
static bool is_lone_vector(const Param *param, const Node *node)
{
    bool lone = param->kind == KIND_LIST && param->item->kind == KIND_VECTOR && node->count > 0;
    for (int i = 0; lone && i < node->count; i++) {
        const Node *number = node->members[i].value;
        lone = node_is_scalar(number) && !strchr(number->text, ',');
    }
    return lone;
}

static const Node *expand(Arena *arena, const Param *param, const Node *node)
{
    if (param->kind == KIND_OBJECT && param->shorthand) {
        const char *first =
            shorthand_field(param->fields, node->kind == NODE_OBJECT ? node->under : node);
        if (node->kind != NODE_OBJECT) {
            return node_with(arena, node_new(arena, NODE_OBJECT, NULL, node->origin), first, node);
        }
        return node->under && !node_get(node, first) ? node_with(arena, node, first, node->under)
                                                     : node;
    }
    bool has_items = param->kind == KIND_LIST || param->kind == KIND_MAP;
    if (has_items && param->item->library && node->kind == NODE_LIST && !node->count) {
        node = node_new(arena, NODE_STRING, param->fallback, &default_origin);
    }
    if ((param->kind != KIND_LIST && param->kind != KIND_VECTOR) || node->kind == NODE_LIST) {
        return node;
    }
    if (param->kind == KIND_VECTOR && node->kind == NODE_STRING &&
        param_allows(param, node->text)) {
        const Node *list = node_new(arena, NODE_LIST, NULL, node->origin);
        while ((size_t)list->count * sizeof(double) < param->size) {
            list = node_with_item(arena, list, list->count, node);
        }
        return list;
    }
    if (param->kind == KIND_LIST && node->kind == NODE_STRING && param_allows(param, node->text) &&
        param->item->variant) {
        return node_new(arena, NODE_LIST, NULL, node->origin);
    }
    /* In a file, a comma may be part of a path or a text. */
    bool is_words = param->kind == KIND_VECTOR || param->item->variant || param->item->library ||
                    (param_is_scalar(param->item) && param->item->kind != KIND_TEXT);
    if (node->kind == NODE_STRING &&
        (is_words || node->origin->level < 0 || node->origin == &default_origin)) {
        return node_split(arena, node);
    }
    return node_as_list(arena, node);
}

const Node *shape_expand(Arena *arena, const Param *param, const Node *node)
{
    node = expand(arena, param, node);
    return is_lone_vector(param, node)
               ? node_with_item(arena, node_new(arena, NODE_LIST, NULL, node->origin), 0, node)
               : node;
}

const Node *shape_inherit(Arena *arena, const Param *param, const Node *node)
{
    const Node *name = param->library ? node_get(node, param->fields->name) : NULL;
    int position = name && node_is_scalar(name) ? word_find(param->fields->choices, name->text) : 0;
    if (position <= 0) {
        return node;
    }
    const Node *builtin =
        node_stamp(arena, embedded_tree(param->library[position]), &default_origin, &(int64_t){0});
    Node *own = arena_copy(arena, node, 1, sizeof *own);
    own->under = NULL;
    return node_merge(arena, shape_inherit(arena, param, builtin), own);
}

const Param *shape_variant(const Param *param, const Node *node)
{
    const Node *tag = param->variant ? node_get(node, param->fields->name) : NULL;
    int choice = tag && node_is_scalar(tag) ? word_find(param->fields->choices, tag->text) : -1;
    return choice < 0 ? NULL : param->variant(choice).params;
}
