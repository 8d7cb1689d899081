#include "preset/bind.h"

#include "base/path.h"
#include "base/words.h"
#include "export/sheet_json.h"
#include "param/library.h"
#include "preset/art_files.h"
#include "preset/binder.h"
#include "preset/pick.h"

static bool bind_flat(Binder binder, Flat flat, const Node *scheme, Preset **result,
                      const KeyPath *path);

static bool check_keys(const Binder *binder, const Param *const *tables, const Node *object,
                       const KeyPath *path)
{
    for (int i = 0; i < object->count; i++) {
        const Member *member = &object->members[i];
        const Param *param = NULL;
        if (!shape_find_key(binder->arena, tables, member->key, &param, binder->error)) {
            return bind_fail_at(binder, member->value, &(KeyPath){path, member->key, 0});
        }
    }
    return true;
}

/* A key that does not apply is an error, unless whatever changed the mode came after it: a child
 * preset may switch modes without clearing its parent's keys. */
static bool check_mode(const Binder *binder, const Param *table, const Param *param,
                       const Node *object, const void *values, const KeyPath *path)
{
    const Node *node = node_get(object, param->name);
    if (!node_is_given(node) || param_applies(table, param, values)) {
        return true;
    }
    const Param *ruled = param;
    while (!param_applies(table, param_mode(table, ruled), values)) {
        ruled = param_mode(table, ruled);
    }
    const Node *mode = node_get(object, param_mode(table, ruled)->name);
    if (mode && mode->origin != node->origin && mode->origin != node->origin->picked_in &&
        mode->origin->level <= node->origin->level) {
        return true;
    }
    error_set(binder->error, ERROR_INPUT, "this key applies only when %s",
              param_condition(binder->arena, ruled));
    return bind_fail_at(binder, node, path);
}

static bool bind_fields(const Binder *binder, const Param *table, const Node *object, void *values,
                        const KeyPath *parent)
{
    for (const Param *param = table; param->name; param++) {
        KeyPath path = {parent, param->name, 0};
        if (!check_mode(binder, table, param, object, values, &path)) {
            return false;
        }
        bool applies = param_applies(table, param, values);
        const Node *node = applies ? node_get(object, param->name) : NULL;
        if (!applies && (param->borrowed || param->kind == KIND_SOURCE)) {
            continue;
        }
        if (!node_is_given(node) && param_is_scalar(param) && param->fallback && !param->borrowed &&
            param_parse(param, param->fallback, (char *)values + param->offset)) {
            continue;
        }
        if (!node_is_given(node) && param->kind == KIND_LIST && param->fallback &&
            !param->fallback[0]) {
            continue; /* an empty list is all zeros, and many thousand sources may each have some */
        }
        if (!node_is_given(node) && !shape_default(binder->loader, param, binder->preset->generator,
                                                   binder->depth, &node, binder->error)) {
            return false;
        }
        if (!node && applies) {
            error_set(binder->error, ERROR_INPUT, "this key is required: %s",
                      param_allowed(binder->arena, param));
            return bind_fail_at(binder, object, &path);
        }
        if (node && !bind_value(binder, param, node, (char *)values + param->offset, &path)) {
            return false;
        }
    }
    return true;
}

static bool bind_vector(const Binder *binder, const Param *param, const Node *node, double *numbers,
                        const KeyPath *path)
{
    bool ok = (size_t)node->count * sizeof *numbers == param->size;
    for (int i = 0; ok && i < node->count; i++) {
        const Node *item = node->members[i].value;
        if (!node_is_scalar(item) || !param_parse(param, item->text, &numbers[i])) {
            return bind_refuse(binder, param, item, path);
        }
    }
    return ok || bind_refuse(binder, param, node, path);
}

static bool check_map_key(const Binder *binder, const Param *param, const Member *member,
                          const KeyPath *path)
{
    if (!param->choices || word_find(param->choices, member->key) >= 0) {
        return true;
    }
    const Node *key = node_new(binder->arena, NODE_STRING, member->key, member->value->origin);
    return bind_refuse(binder, &(Param){ITEM_CHOICE(param->choices)}, key, path);
}

/* A list or a map. In a map, null removes an entry. */
static bool bind_items(const Binder *binder, const Param *param, const Node *node, void *field,
                       const KeyPath *parent)
{
    bool is_map = param->kind == KIND_MAP;
    if (node->kind != (is_map ? NODE_OBJECT : NODE_LIST) || (!is_map && node->count > param->max)) {
        return bind_refuse(binder, param, node, parent);
    }
    /* A rig's items are far larger than their text, so they count toward the loader's limit too. */
    binder->loader->node_count += (int64_t)((size_t)node->count * param->item->size / sizeof(Node));
    char *items = arena_alloc(binder->arena, (size_t)node->count, param->item->size);
    const char **keys = is_map ? ARENA_ARRAY(binder->arena, const char *, node->count + 1) : NULL;
    const char **removed =
        is_map ? ARENA_ARRAY(binder->arena, const char *, node->count + 1) : NULL;
    int count = 0;
    for (int i = 0; i < node->count; i++) {
        const Member *member = &node->members[i];
        if (is_map && !node_is_given(member->value)) {
            removed[i - count] = member->key;
            continue;
        }
        if (is_map) {
            keys[count] = member->key;
        }
        if ((is_map && !check_map_key(binder, param, member, parent)) ||
            !bind_value(binder, param->item, member->value,
                        items + (size_t)count++ * param->item->size,
                        &(KeyPath){parent, member->key, i})) {
            return false;
        }
    }
    memcpy(field, &(AnyMap){items, count, keys, removed}, param->size);
    return (count >= param->min && count <= param->max) || bind_refuse(binder, param, node, parent);
}

static bool bind_source(const Binder *binder, const Param *param, const Node *node, Source *source,
                        const KeyPath *path)
{
    if (node->kind == NODE_STRING && param_allows(param, node->text)) {
        return true;
    }
    if (++*binder->uses > SOURCE_USES_MAX || binder->depth == NESTING_MAX) {
        return FAIL_AS(binder->error, ERROR_LIMIT, "sources pass the limit of %d uses or %d levels",
                       SOURCE_USES_MAX, NESTING_MAX);
    }
    SourceSpec *spec = ARENA_NEW(binder->arena, SourceSpec);
    source->spec = spec;
    *ARENA_PUSH(binder->arena, binder->preset->sources, binder->preset->source_count) = source;
    /* Errors in planning are prefixed level by level, so the key starts at this preset. */
    spec->key = key_path_text(binder->arena, path, binder->root);
    if (node->kind == NODE_STRING && loader_names_art(binder->loader, node)) {
        spec->path = reference_path(binder->arena, node);
        return art_files_find(binder->loader, node, &spec->files, binder->error) ||
               bind_fail_at(binder, node, path);
    }
    Binder below = *binder;
    below.depth++;
    Flat flat;
    if (!loader_flatten(binder->loader, node, below.depth, &flat, binder->error) ||
        (flat.unpicked &&
         !loader_pick_parents(binder->loader, pick_seed(flat.object, binder->inheritance.seed),
                              below.depth, &flat, binder->error))) {
        return bind_fail_at(binder, node, path);
    }
    const Node *vary = node_get(flat.object, "vary");
    if (node_is_given(vary) && (vary->count || vary->kind != NODE_OBJECT)) {
        error_set(binder->error, ERROR_INPUT,
                  "a source cannot vary; vary its key from the top preset");
        return bind_fail_at(binder, vary, &(KeyPath){path, "vary", 0});
    }
    return bind_flat(below, flat, NULL, &spec->preset, path);
}

static bool bind_object(const Binder *binder, const Param *param, const Node *node, void *field,
                        const KeyPath *path)
{
    if (node->kind != NODE_OBJECT) {
        return bind_refuse(binder, param, node, path);
    }
    if (!param->variant) {
        return check_keys(binder, (const Param *const[]){param->fields, NULL}, node, path) &&
               bind_fields(binder, param->fields, node, field, path);
    }
    Tagged *tagged = field;
    if (!bind_fields(binder, param->fields, node, tagged, path)) {
        return false;
    }
    ParamVariant variant = param->variant(tagged->choice);
    void *values = arena_alloc(binder->arena, 1, variant.size);
    tagged->values = values;
    return check_keys(binder, (const Param *const[]){param->fields, variant.params, NULL}, node,
                      path) &&
           bind_fields(binder, variant.params, node, values, path);
}

/* An edit copies the built-in values that lie beside it, and those are no changes.
 * NOLINTNEXTLINE(misc-no-recursion): no deeper than the tables */
static void list_changes(Arena *arena, const Param *table, const Node *object, const char *prefix,
                         LibraryUse *use)
{
    for (const Param *param = table; param->name; param++) {
        const Node *node = node_get(object, param->name);
        if (!node_is_given(node)) {
            continue;
        }
        const char *path = string_printf(arena, "%s%s.", prefix, param->name);
        if (param->kind == KIND_OBJECT && node->kind == NODE_OBJECT) {
            list_changes(arena, param->fields, node, path, use);
        } else if (param->kind == KIND_MAP || node->origin->level != LEVEL_DEFAULT) {
            *ARENA_PUSH(arena, use->changes, use->change_count) =
                string_slice(arena, path, strlen(path) - 1);
        }
    }
}

bool bind_value(const Binder *binder, const Param *param, const Node *node, void *field,
                const KeyPath *path)
{
    if (param->library && node->kind == NODE_STRING && param_allows(param, node->text)) {
        return true;
    }
    node = shape_expand(binder->arena, param, node);
    if (param->library && node->kind == NODE_OBJECT) {
        list_changes(binder->arena, param->fields + 1, node, "", field);
    }
    node = shape_inherit(binder->arena, param, node);
    switch (param->kind) {
    case KIND_VECTOR:
        return bind_vector(binder, param, node, field, path);
    case KIND_OBJECT:
        return bind_object(binder, param, node, field, path);
    case KIND_LIST:
    case KIND_MAP:
        return bind_items(binder, param, node, field, path);
    case KIND_SOURCE:
        return bind_source(binder, param, node, field, path);
    case KIND_RAMP:
        return bind_ramp(binder, param, node, field, path);
    case KIND_SCHEME:
        return bind_scheme(binder, param, node, field, path);
    case KIND_PALETTE:
        return bind_palette(binder, param, node, field, path);
    default:
        /* A colour written as a number has lost its leading zeros. */
        return (node_is_scalar(node) && (param->kind != KIND_COLOR || node->kind == NODE_STRING) &&
                param_parse(param, node->text, field)) ||
               bind_refuse(binder, param, node, path);
    }
}

static void inherit(Binder *binder, const Node **object, const char *key, Inherited *inherited,
                    bool passes)
{
    const Node *own = node_get(*object, key);
    if (inherited->node && !is_in_place(own, *inherited)) {
        *object = node_with(binder->arena, *object, key, inherited->node);
    } else {
        *inherited =
            passes && node_is_given(own) ? (Inherited){own, binder->depth} : (Inherited){0};
    }
}

/* As inherit(), ramp by ramp. */
static void inherit_ramps(Binder *binder, const Node **object, const char *key,
                          Inherited *inherited)
{
    const Node *colors = node_get(*object, key);
    if (!inherited->node) {
        *inherited = node_is_given(colors) ? (Inherited){colors, binder->depth} : (Inherited){0};
        return;
    }
    colors = node_is_given(colors) ? colors : inherited->node;
    for (int i = 0; colors->kind == NODE_OBJECT && i < inherited->node->count; i++) {
        const Member *ramp = &inherited->node->members[i];
        if (!is_in_place(node_get(colors, ramp->key), *inherited)) {
            colors = node_with(binder->arena, colors, ramp->key, ramp->value);
        }
    }
    inherited->node = colors;
    *object = node_with(binder->arena, *object, key, colors);
}

/* It comes before the sources, whose searches leave out what was written under this name. */
static void settle_name(const Binder *binder, Flat flat)
{
    Preset *preset = binder->preset;
    Loader *loader = binder->loader;
    if (!node_is_given(node_get(flat.object, "name"))) {
        preset->common.name = flat.name ? flat.name : preset->generator->name;
    }
    preset->stem = preset->common.name;
    if (binder->depth == 0) {
        preset->common.name = string_printf(binder->arena, "%s%s", preset->stem, binder->suffix);
        loader->own_output =
            path_join(binder->arena, loader->subfolder ? loader->subfolder : "",
                      string_printf(binder->arena, "%s" SHEET_JSON_SUFFIX, preset->common.name));
    }
}

/* A scheme file that gives way to another scheme still declares its new ramps. */
static bool bind_replaced_scheme(const Binder *binder, const Node *object, const KeyPath *path)
{
    Preset *preset = binder->preset;
    const Node *own = node_get(preset->written, "scheme");
    return own == node_get(object, "scheme") || !own || own->kind != NODE_STRING ||
           reference_kind(own) != REFERENCE_PRESET ||
           bind_scheme(binder, param_find(common_params, "scheme"), own, &preset->replaced_scheme,
                       &(KeyPath){path, "scheme", 0});
}

/* `scheme`, unless NULL, replaces the preset's. */
static bool bind_flat(Binder binder, Flat flat, const Node *scheme, Preset **result,
                      const KeyPath *path)
{
    Preset *preset = ARENA_NEW(binder.arena, Preset);
    *result = binder.preset = preset;
    binder.root = path;
    const Node *object = flat.object;
    preset->picks = flat.unpicked || node_is_given(node_get(object, "pick"));
    uint32_t seed = pick_seed(object, binder.inheritance.seed);
    if (!pick_values(binder.loader, seed, binder.depth, &object, binder.error) ||
        !shape_find_generator(binder.arena, object, &preset->generator, binder.error)) {
        return bind_fail_at(&binder, NULL, path);
    }
    const Generator *generator = preset->generator;
    preset->written = object;
    preset->inheritance = binder.inheritance;
    object = scheme ? node_with(binder.arena, object, "scheme", scheme) : object;
    inherit(&binder, &object, "scheme", &binder.inheritance.scheme, true);
    inherit(&binder, &object, "seed", &binder.inheritance.seed, generator->passes_seed);
    inherit_ramps(&binder, &object, "new_ramps", &binder.inheritance.new_ramps);
    inherit_ramps(&binder, &object, "colors", &binder.inheritance.colors);
    preset->values = arena_alloc(binder.arena, 1, generator->values_size);
    const Param *const tables[] = {generator->params, common_params, header_params, NULL};
    if (!bind_replaced_scheme(&binder, object, path) ||
        !bind_fields(&binder, common_params, object, &preset->common, path) ||
        !check_keys(&binder, tables, object, path)) {
        return false;
    }
    settle_name(&binder, (Flat){.object = object, .name = flat.name});
    return bind_fields(&binder, generator->params, object, preset->values, path) &&
           (art_files_sift(binder.loader, preset, binder.error) ||
            bind_fail_at(&binder, NULL, path)) &&
           bind_check_ramps(&binder, object, path);
}

bool bind_preset(Loader *loader, Flat flat, const char *suffix, const char *scheme, Preset **preset,
                 Error *error)
{
    int uses = 0;
    Binder binder = {
        .loader = loader, .arena = loader->arena, .error = error, .uses = &uses, .suffix = suffix};
    return bind_flat(binder, flat,
                     scheme ? node_new(loader->arena, NODE_STRING, scheme, &set_origin) : NULL,
                     preset, NULL);
}
