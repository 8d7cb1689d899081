#include "preset/loader.h"

#include <string.h>

#include "base/limits.h"
#include "base/path.h"
#include "base/system.h"
#include "base/words.h"
#include "param/param.h"
#include "preset/art_names.h"
#include "preset/choices.h"
#include "preset/embedded.h"
#include "preset/json.h"
#include "preset/sheet_file.h"

/* Values read for one sheet. It stops presets that name each other many times at every level. */
enum {
    NODES_MAX = 3000000,
    NODES_PER_READING = 4
};

ReferenceKind reference_kind(const Node *reference)
{
    if (word_ends_with(reference->text, ".json") || word_ends_with(reference->text, ".jsonc")) {
        return REFERENCE_PRESET;
    }
    return word_find(builtin_names, reference->text) >= 0 ? REFERENCE_BUILTIN : REFERENCE_PICTURES;
}

static const char *folder_of(const Node *reference)
{
    return reference->origin->folder ? reference->origin->folder : "";
}

const char *reference_path(Arena *arena, const Node *reference)
{
    return path_join(arena, folder_of(reference), system_path(arena, reference->text));
}

bool reference_refuse(Arena *arena, const Node *reference, Error *error)
{
    const char *text = system_path(arena, reference->text);
    if (strpbrk(text, "\\\b\f\n\r\t")) {
        return FAIL(error,
                    "%s: no such file or folder; write / between folders, on Windows too, since "
                    "a backslash starts an escape",
                    reference_path(arena, reference));
    }
    if (strpbrk(text, "/.")) {
        return FAIL(error, "%s: no such file or folder", reference_path(arena, reference));
    }
    const char *with_suffix = string_printf(arena, "%s.json", text);
    bool has_file = file_status(path_join(arena, folder_of(reference), with_suffix)).kind;
    return FAIL(
        error,
        "\"%s\" is no built-in preset, file or folder.%s `pixloom list` shows the built-ins.", text,
        word_suggestion(arena, has_file ? with_suffix : word_nearest(builtin_names, text)));
}

static bool parse_object(Loader *loader, const char *text, const Origin *origin, const Node **tree,
                         Error *error)
{
    return json_parse(loader->arena, text, origin, tree, error) &&
           ((*tree)->kind == NODE_OBJECT ||
            FAIL(error, "it holds %s, not an object in { }", node_describe(loader->arena, *tree)));
}

static bool parse_reference(Loader *loader, const Node *reference, struct Parsed *parsed,
                            Error *error)
{
    if (reference_kind(reference) == REFERENCE_BUILTIN) {
        int position = word_find(builtin_names, reference->text);
        *parsed = (struct Parsed){builtin_names[position], true,
                                  .tree = embedded_tree(builtin_texts[position])};
        return true;
    }
    const char *label = reference_path(loader->arena, reference);
    struct Parsed *cached = &loader->cache[word_hash(label) % LOADER_CACHE_SIZE];
    if (cached->label && strcmp(cached->label, label) == 0) {
        *parsed = *cached;
        return true;
    }
    *parsed = (struct Parsed){.label = label, .file = inputs_add(loader->inputs, label)};
    const char *text = NULL;
    Bytes bytes = {0};
    if (!file_read(loader->arena, label, TEXT_FILE_MAX, &bytes, error)) {
        return false;
    }
    loader->node_count += (int64_t)(bytes.size / sizeof(Node));
    if (!file_as_text(bytes, &text, error) ||
        !parse_object(loader, text, NULL, &parsed->tree, error)) {
        return FAIL_IN(error, "%s", label);
    }
    *cached = *parsed;
    return true;
}

static bool is_same_preset(const Origin *a, const Origin *b)
{
    return a->folder ? file_is_same(a->file, b->file) : !b->folder && a->label == b->label;
}

static const char *chain_from(Arena *arena, const Origin *first, const Origin *last)
{
    return last == first ? last->label
                         : string_printf(arena, "%s -> %s", chain_from(arena, first, last->parent),
                                         last->label);
}

static bool check_origin(const Loader *loader, const Origin *origin, Error *error)
{
    for (const Origin *earlier = origin->parent; earlier; earlier = earlier->parent) {
        if (is_same_preset(origin, earlier)) {
            return FAIL(error, "a cycle: %s", chain_from(loader->arena, earlier, origin));
        }
    }
    if (origin->level > NESTING_MAX) {
        return FAIL_AS(error, ERROR_LIMIT, "`extends` and sources pass the limit of %d levels",
                       NESTING_MAX);
    }
    return loader->node_count <= NODES_MAX ||
           FAIL_AS(error, ERROR_LIMIT, "`extends` and sources multiply past the limit of %d values",
                   NODES_MAX);
}

static int level_under(const Origin *parent)
{
    return parent->level < 0 ? 0 : parent->level == LEVEL_DEFAULT ? 1 : parent->level + 1;
}

bool loader_read(Loader *loader, const Node *reference, int depth, const Node **object,
                 Error *error)
{
    struct Parsed parsed;
    if (!parse_reference(loader, reference, &parsed, error)) {
        return false;
    }
    const Origin *parent = reference->origin;
    Origin *origin = ARENA_NEW(loader->arena, Origin);
    *origin = (Origin){.label = parsed.label,
                       .folder = parsed.builtin ? NULL : path_folder(loader->arena, parsed.label),
                       .file = parsed.file,
                       .parent = parent,
                       .level = level_under(parent),
                       .depth = depth};

    *object = node_stamp(loader->arena, parsed.tree, origin, &loader->node_count);
    loader->node_count += NODES_PER_READING;
    return check_origin(loader, origin, error);
}

bool reference_is_glob(const Node *reference)
{
    return strpbrk(reference->text, "*?[") != NULL;
}

bool loader_names_art(const Loader *loader, const Node *reference)
{
    if (reference_kind(reference) != REFERENCE_PRESET) {
        return reference_kind(reference) == REFERENCE_PICTURES;
    }
    const char *path = reference_path(loader->arena, reference);
    const char *cached = loader->cache[word_hash(path) % LOADER_CACHE_SIZE].label;
    if (cached && strcmp(cached, path) == 0) {
        return false;
    }
    return (reference_is_glob(reference) && file_status(path).kind == FILE_MISSING) ||
           sheet_file_is(path);
}

static bool flatten_pictures(Loader *loader, const Node *reference, Flat *flat, Error *error)
{
    Arena *arena = loader->arena;
    const char *path = reference_path(arena, reference);
    bool exists = file_status(path).kind != FILE_MISSING;
    if (!exists && !reference_is_glob(reference)) {
        inputs_add(loader->inputs, path);
        return reference_refuse(arena, reference, error);
    }
    const Node *object = node_new(arena, NODE_OBJECT, NULL, reference->origin);
    object = node_with(arena, object, "generator",
                       node_new(arena, NODE_STRING, "image", reference->origin));
    flat->unpicked = NULL;
    flat->object = node_with(arena, object, "source", reference);
    flat->name = exists && path_name(path)[0] ? art_name(arena, path_name(path)) : "image";
    return true;
}

static bool flatten_reference(Loader *loader, const Node *reference, int depth, Flat *flat,
                              Error *error)
{
    if (loader_names_art(loader, reference)) {
        return flatten_pictures(loader, reference, flat, error);
    }
    const Node *object = NULL;
    if (!loader_read(loader, reference, depth, &object, error)) {
        return false;
    }
    if (!loader_flatten(loader, object, depth, flat, error)) {
        return FAIL_IN(error, "%s", object->origin->label);
    }
    flat->name = path_without_extension(loader->arena, path_name(object->origin->label));
    flat->unpicked = flat->unpicked ? reference : NULL;
    return true;
}

/* A parent written in place counts as a file of its own: what passes down overrides its keys. */
static const Node *as_parent(Loader *loader, const Node *node, int depth)
{
    if (node->kind != NODE_OBJECT || node->origin->depth == depth) {
        return node;
    }
    Origin *origin = arena_copy(loader->arena, node->origin, 1, sizeof *origin);
    origin->depth = depth;
    return node_stamp(loader->arena, node, origin, &loader->node_count);
}

/* Makes one choice of a `pick` for "extends" or "extends.N". N may be one past the last parent. */
static bool pick_parent(Loader *loader, const Member *pick, const Node **parents, Error *error)
{
    Arena *arena = loader->arena;
    const Node *values = pick->value;
    if (!choices_expand(arena, &values, error)) {
        return false;
    }
    /* Many presets have an "extends.1", and each must choose by itself. */
    const char *key =
        string_printf(arena, "%s %s", pick->key, node_describe(arena, values->members[0].value));
    const Node *parent = NULL;
    if (!choices_pick(arena, values, loader->seed, key, &parent, error)) {
        return false;
    }
    const char *dot = strchr(pick->key, '.');
    if (!dot) {
        *parents = node_as_list(arena, parent);
        return true;
    }
    int position = 0;
    if (!param_parse(&(Param){ITEM_INT(0, (*parents)->count)}, dot + 1, &position)) {
        return FAIL(error, "\"%s\" is no position in a list of %d; they count from 0", dot + 1,
                    (*parents)->count);
    }
    *parents = node_with_item(arena, *parents, position, parent);
    return true;
}

/* Takes `extends`, and the entries of `pick` that choose its items, out of `*own`. */
static bool take_parents(Loader *loader, const Node **own, const Node **parents, bool *picked,
                         Error *error)
{
    Arena *arena = loader->arena;
    const Node *written = node_get(*own, "extends");
    written = node_is_given(written) ? written : (*own)->under;
    *parents =
        written ? node_as_list(arena, written) : node_new(arena, NODE_LIST, NULL, (*own)->origin);
    const Node *picks = node_get(*own, "pick");
    Node *rest = arena_copy(
        arena, node_with(arena, choices_drop_pick(arena, *own, "extends"), "extends", NULL), 1,
        sizeof *rest);
    rest->under = NULL;
    *own = rest;
    for (int i = 0; picks && picks->kind == NODE_OBJECT && i < picks->count; i++) {
        const Member *pick = &picks->members[i];
        if (node_is_given(pick->value) && !node_get(node_get(rest, "pick"), pick->key)) {
            *picked = true;
            if (!pick_parent(loader, pick, parents, error)) {
                return FAIL_IN(error, "pick.%s", pick->key);
            }
        }
    }
    return true;
}

static const Node *merge_preset(Arena *arena, const Node *base, const Node *over)
{
    return node_merge(arena, node_drop_picks_under(arena, base, over), over);
}

bool loader_flatten(Loader *loader, const Node *node, int depth, Flat *flat, Error *error)
{
    Arena *arena = loader->arena;
    if (node->kind == NODE_STRING) {
        return flatten_reference(loader, node, depth, flat, error);
    }
    if (node->kind != NODE_OBJECT) {
        return FAIL(error, "%s is not allowed; expected a preset's name, a path or a preset in { }",
                    node_describe(arena, node));
    }
    const Node *own = node;
    const Node *parents = NULL;
    bool picked = false;
    if (!take_parents(loader, &own, &parents, &picked, error)) {
        return false;
    }
    *flat = (Flat){0};
    for (int i = 0; i < parents->count; i++) {
        Flat parent = {0};
        const Node *item = as_parent(loader, parents->members[i].value, depth);
        if (!loader_flatten(loader, item, depth, &parent, error)) {
            return FAIL_IN(error, "extends");
        }
        parent.object = node_with(arena, parent.object, "name", NULL);
        parent.object = node_with(arena, parent.object, "description", NULL);
        flat->object = merge_preset(arena, flat->object, parent.object);
        flat->name = flat->name ? flat->name : parent.name;
        picked |= parent.unpicked != NULL;
    }
    flat->object = merge_preset(arena, flat->object, own);
    flat->unpicked = picked ? node : NULL;
    return true;
}

bool loader_pick_parents(Loader *loader, uint32_t seed, int depth, Flat *flat, Error *error)
{
    loader->seed = seed;
    bool ok = loader_flatten(loader, flat->unpicked, depth, flat, error);
    loader->seed = 0;
    return ok;
}

bool loader_flatten_text(Loader *loader, Bytes bytes, const char *label, Flat *flat, Error *error)
{
    Origin *origin = ARENA_NEW(loader->arena, Origin);
    *origin = (Origin){.label = label, .folder = ""};
    const char *text = NULL;
    const Node *object = NULL;
    return (file_as_text(bytes, &text, error) &&
            parse_object(loader, text, origin, &object, error) &&
            loader_flatten(loader, object, 0, flat, error)) ||
           FAIL_IN(error, "%s", label);
}
