#include "preset/portable.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/path.h"
#include "base/system.h"
#include "base/words.h"
#include "preset/builtin.h"
#include "preset/shape.h"

/* Through links, since that is the way ".." leads. The last parts need not exist. */
static const char *real_folder(Arena *arena, const char *folder)
{
    const char *real = system_real_path(arena, path_or_dot(folder));
    if (real || !folder[system_root_length(folder)]) {
        return real ? real : path_absolute(arena, "/", folder);
    }
    return path_absolute(arena, real_folder(arena, path_folder(arena, folder)), path_name(folder));
}

const char *portable_path(Arena *arena, const char *folder, const char *path)
{
    path = path_absolute(arena, real_folder(arena, path_folder(arena, path)), path_name(path));
    folder = folder ? real_folder(arena, folder) : NULL;
    if (!folder || !path_is_within(path_shared_folder(arena, folder, path), path)) {
        return path; /* no way leads from one drive to another */
    }
    Text way = text_new(arena);
    for (; !path_is_within(folder, path); folder = path_folder(arena, folder)) {
        text_add(&way, "../");
    }
    text_add(&way, path_below(folder, path));
    /* A bare word could be taken for a built-in. */
    return strpbrk(way.chars, "./") ? way.chars : string_printf(arena, "./%s", way.chars);
}

static const Node *moved(Arena *arena, const char *folder, const Node *node)
{
    const char *from = node->origin->folder;
    const char *text = system_path(arena, node->text);
    if (!from || system_root_length(text) || strcmp(from, folder) == 0) {
        return strcmp(text, node->text) == 0 ? node
                                             : node_new(arena, NODE_STRING, text, node->origin);
    }
    return node_new(arena, NODE_STRING, portable_path(arena, folder, reference_path(arena, node)),
                    node->origin);
}

static bool names_file(Arena *arena, const Node *node)
{
    return strpbrk(system_path(arena, node->text), "./") &&
           file_status(reference_path(arena, node)).kind;
}

static const Node *with_member(Arena *arena, const Node *node, int at, const Node *value)
{
    return value == node->members[at].value ? node : node_with_item(arena, node, at, value);
}

/* In a value of `vary` or `pick`, what names a file is taken for a path. */
static const Node *portable_choices(Arena *arena, const char *folder, const Node *node)
{
    if (node->kind == NODE_STRING && node->origin->level < 0 && strchr(node->text, ',')) {
        node = node_split(arena, node);
    }
    for (int i = 0; i < node->count; i++) {
        node = with_member(arena, node, i, portable_choices(arena, folder, node->members[i].value));
    }
    if (node->kind == NODE_STRING && node->origin->level < 0 &&
        strcmp(param_number_text(arena, strtod(node->text, NULL)), node->text) == 0 &&
        !isalpha((uint8_t)node->text[0])) {
        return node_new(arena, NODE_LITERAL, node->text, node->origin);
    }
    return node->kind == NODE_STRING && names_file(arena, node) ? moved(arena, folder, node) : node;
}

static bool is_typed(const Node *node)
{
    return node->origin->level < 0 || node->origin->level == LEVEL_DEFAULT;
}

static const Node *portable_string(Arena *arena, const char *folder, const Param *param,
                                   const Node *node)
{
    if (param->kind == KIND_SOURCE) {
        bool is_name = word_find(builtin_names, node->text) >= 0 || word_equal(node->text, "none");
        return is_name ? node : moved(arena, folder, node);
    }
    if (param->kind > KIND_SOURCE) {
        return names_file(arena, node) ? moved(arena, folder, node) : node;
    }
    if (!is_typed(node) || param->kind > KIND_CHOICE) {
        return node;
    }
    char *end = NULL;
    double number = strtod(node->text, &end);
    const char *literal = end > node->text && !*end         ? param_number_text(arena, number)
                          : param->kind == KIND_CHOICE      ? NULL
                          : word_equal(node->text, "true")  ? "true"
                          : word_equal(node->text, "false") ? "false"
                                                            : NULL;
    return literal ? node_new(arena, NODE_LITERAL, literal, node->origin) : node;
}

static const Node *portable_fields(Loader *loader, const char *folder, const Param *table,
                                   const Node *node)
{
    for (int i = 0; table && i < node->count; i++) {
        const Param *param = param_find(table, node->members[i].key);
        if (param) {
            node = with_member(loader->arena, node, i,
                               portable_value(loader, folder, param, node->members[i].value));
        }
    }
    return node;
}

static const Node *portable_preset(Loader *loader, const char *folder, const Node *node)
{
    static const Param source = {ITEM_SOURCE};
    static const Param parents[] = {{.name = "extends", ITEM_LIST(&source, 0, 0)}, {0}};
    Arena *arena = loader->arena;
    Flat flat;
    const Generator *generator = NULL;
    Error ignored; /* a parent written in place may have no generator */
    if (loader_flatten(loader, node, 1, &flat, &ignored) &&
        shape_find_generator(arena, flat.object, &generator, &ignored)) {
        node = portable_fields(loader, folder, generator->params, node);
    }
    node = portable_fields(loader, folder, common_params, node);
    for (int i = 0; i < node->count; i++) {
        if (word_find((const char *const[]){"vary", "pick", "$schema", NULL},
                      node->members[i].key) >= 0) {
            node = with_member(arena, node, i,
                               portable_choices(arena, folder, node->members[i].value));
        }
    }
    return portable_fields(loader, folder, parents, node);
}

const Node *portable_value(Loader *loader, const char *folder, const Param *param, const Node *node)
{
    static const Param number = {ITEM_REAL(0, 0)};
    Arena *arena = loader->arena;
    if (node->kind < NODE_STRING) {
        return node;
    }
    if (param->kind == KIND_LIST || param->kind == KIND_VECTOR || param->kind == KIND_MAP) {
        const Param *item = param->item ? param->item : &number;
        node = is_typed(node) ? shape_expand(arena, param, node) : node;
        if (node->kind != NODE_LIST && param->kind != KIND_MAP) {
            return portable_value(loader, folder, item, node);
        }
        for (int i = 0; i < node->count; i++) {
            node = with_member(arena, node, i,
                               portable_value(loader, folder, item, node->members[i].value));
        }
        return node;
    }
    if (param->kind == KIND_OBJECT) {
        return node->kind != NODE_OBJECT
                   ? portable_value(loader, folder, param->fields, node)
                   : portable_fields(loader, folder, shape_variant(param, node),
                                     portable_fields(loader, folder, param->fields, node));
    }
    if (param->kind == KIND_SOURCE && node->kind == NODE_OBJECT) {
        return portable_preset(loader, folder, node);
    }
    return node->kind == NODE_STRING ? portable_string(arena, folder, param, node) : node;
}
