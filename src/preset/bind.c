#include "preset/bind.h"

#include "base/path.h"
#include "base/words.h"
#include "export/sheet_json.h"
#include "preset/shape.h"

typedef struct {
    Loader *loader;
    Arena *arena;
    Error *error;
    int *uses;          /* of sources, in the whole sheet */
    const char *suffix; /* of the sheet's name */
    int depth;
    Heritage heritage; /* what this preset's sources inherit */
    Preset *preset;
    const KeyPath *root; /* where that preset stands */
} Binder;

static bool bind_value(const Binder *binder, const Param *param, const Node *node, void *field,
                       const KeyPath *path);
static bool bind_flat(Binder binder, Flat flat, Preset **result, const KeyPath *path);

static bool fail_at(const Binder *binder, const Node *node, const KeyPath *path)
{
    return shape_fail_at(binder->arena, node, path, binder->error);
}

static bool refuse(const Binder *binder, const Param *param, const Node *node, const KeyPath *path)
{
    return shape_refuse(binder->arena, param, node, path, binder->error);
}

static bool check_keys(const Binder *binder, const Param *const *tables, const Node *object,
                       const KeyPath *path)
{
    for (int i = 0; i < object->count; i++) {
        const Member *member = &object->members[i];
        const Param *param = NULL;
        if (!shape_find_key(binder->arena, tables, member->key, &param, binder->error)) {
            return fail_at(binder, member->value, &(KeyPath){path, member->key, 0});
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
    if (mode && mode->origin != node->origin && mode->origin->level <= node->origin->level) {
        return true;
    }
    error_set(binder->error, ERROR_INPUT, "this key applies only when %s",
              param_condition(binder->arena, ruled));
    return fail_at(binder, node, path);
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
        if (!node_is_given(node) && !shape_default(binder->loader, param, binder->preset->generator,
                                                   binder->depth, &node, binder->error)) {
            return false;
        }
        if (!node && applies) {
            error_set(binder->error, ERROR_INPUT, "this key is required: %s",
                      param_allowed(binder->arena, param));
            return fail_at(binder, object, &path);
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
            return refuse(binder, param, item, path);
        }
    }
    return ok || refuse(binder, param, node, path);
}

static bool check_map_key(const Binder *binder, const Param *param, const Member *member,
                          const KeyPath *path)
{
    if (!param->choices || word_find(param->choices, member->key) >= 0) {
        return true;
    }
    const Node *key = node_new(binder->arena, NODE_STRING, member->key, member->value->origin);
    return refuse(binder, &(Param){ITEM_CHOICE(param->choices)}, key, path);
}

/* A list or a map. In a map, null removes an entry. */
static bool bind_items(const Binder *binder, const Param *param, const Node *node, void *field,
                       const KeyPath *parent)
{
    bool is_map = param->kind == KIND_MAP;
    if (node->kind != (is_map ? NODE_OBJECT : NODE_LIST) || (!is_map && node->count > param->max)) {
        return refuse(binder, param, node, parent);
    }
    /* A rig's items are far larger than their text, so they count toward the loader's limit too. */
    binder->loader->node_count += (int64_t)((size_t)node->count * param->item->size / sizeof(Node));
    char *items = arena_alloc(binder->arena, (size_t)node->count, param->item->size);
    const char **keys = is_map ? ARENA_ARRAY(binder->arena, const char *, node->count + 1) : NULL;
    int count = 0;
    for (int i = 0; i < node->count; i++) {
        const Member *member = &node->members[i];
        if (is_map && !node_is_given(member->value)) {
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
    memcpy(field, &(AnyMap){items, count, keys}, param->size);
    return (count >= param->min && count <= param->max) || refuse(binder, param, node, parent);
}

static bool check_ramps(const Binder *binder, RampColors colors, const Node *node,
                        const KeyPath *path)
{
    for (int i = 0; i < colors.count; i++) {
        int steps = ramp_steps((Ramp)word_find(ramp_names, colors.keys[i]));
        if (colors.items[i].count > steps) {
            error_set(binder->error, ERROR_INPUT, "%d colours are too many; this ramp has %d",
                      colors.items[i].count, steps);
            return fail_at(binder, node_get(node, colors.keys[i]),
                           &(KeyPath){path, colors.keys[i], 0});
        }
    }
    return true;
}

/* A scheme file holds ramps by name, and may extend a built-in scheme or another file. */
static bool read_scheme(const Binder *binder, const Param *param, const Node *node, int *builtin,
                        const Node **ramps, const KeyPath *path)
{
    if (node->kind != NODE_STRING || reference_kind(node) != REFERENCE_PRESET) {
        *builtin = node->kind == NODE_STRING ? word_find(scheme_names, node->text) : -1;
        return *builtin >= 0 || refuse(binder, param, node, path);
    }
    const Node *object = NULL;
    if (!loader_read(binder->loader, node, binder->depth + 1, &object, binder->error)) {
        return fail_at(binder, node, path);
    }
    const Node *base = node_get(object, "extends");
    if (node_is_given(base) && !read_scheme(binder, param, base, builtin, ramps, path)) {
        return false;
    }
    object = node_with(binder->arena, node_with(binder->arena, object, "extends", NULL),
                       "description", NULL);
    *ramps = node_merge(binder->arena, *ramps, object);
    return true;
}

static bool bind_scheme(const Binder *binder, const Param *param, const Node *node,
                        SchemeChoice *scheme, const KeyPath *path)
{
    const Node *ramps = NULL;
    if (!read_scheme(binder, param, node, &scheme->builtin, &ramps, path)) {
        return false;
    }
    scheme->file = ramps ? reference_path(binder->arena, node) : NULL;
    return !ramps || (bind_value(binder, &ramp_colors_param, ramps, &scheme->colors, path) &&
                      check_ramps(binder, scheme->colors, ramps, path));
}

static bool bind_palette(const Binder *binder, const Param *param, const Node *node,
                         PaletteChoice *palette, const KeyPath *path)
{
    if (node->kind == NODE_STRING && param_allows(param, node->text)) {
        return true;
    }
    if (node->kind == NODE_STRING && !node->text[strspn(node->text, "#0123456789abcdefABCDEF, ")]) {
        node = node_split(binder->arena, node);
    }
    if (node->kind != NODE_STRING) {
        return bind_value(binder, &palette_colors_param, node, &palette->colors, path);
    }
    palette->file = reference_path(binder->arena, node);
    inputs_add(binder->loader->inputs, palette->file);
    return true;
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
    if (node->kind == NODE_STRING && reference_kind(node) == REFERENCE_PICTURES) {
        spec->path = reference_path(binder->arena, node);
        return loader_find_pictures(binder->loader, node, &spec->files, binder->error) ||
               fail_at(binder, node, path);
    }
    Binder below = *binder;
    below.depth++;
    Flat flat;
    if (!loader_flatten(binder->loader, node, below.depth, &flat, binder->error)) {
        return fail_at(binder, node, path);
    }
    const Node *vary = node_get(flat.object, "vary");
    if (node_is_given(vary) && (vary->count || vary->kind != NODE_OBJECT)) {
        error_set(binder->error, ERROR_INPUT,
                  "a source cannot vary; vary its key from the top preset");
        return fail_at(binder, vary, &(KeyPath){path, "vary", 0});
    }
    return bind_flat(below, flat, &spec->preset, path);
}

static bool bind_value(const Binder *binder, const Param *param, const Node *node, void *field,
                       const KeyPath *path)
{
    node = shape_expand(binder->arena, param, node);
    switch (param->kind) {
    case KIND_VECTOR:
        return bind_vector(binder, param, node, field, path);
    case KIND_OBJECT:
        return node->kind == NODE_OBJECT
                   ? check_keys(binder, (const Param *const[]){param->fields, NULL}, node, path) &&
                         bind_fields(binder, param->fields, node, field, path)
                   : refuse(binder, param, node, path);
    case KIND_LIST:
    case KIND_MAP:
        return bind_items(binder, param, node, field, path);
    case KIND_SOURCE:
        return bind_source(binder, param, node, field, path);
    case KIND_SCHEME:
        return bind_scheme(binder, param, node, field, path);
    case KIND_PALETTE:
        return bind_palette(binder, param, node, field, path);
    default:
        /* A colour written as a number has lost its leading zeros. */
        return (node_is_scalar(node) && (param->kind != KIND_COLOR || node->kind == NODE_STRING) &&
                param_parse(param, node->text, field)) ||
               refuse(binder, param, node, path);
    }
}

static void inherit(Binder *binder, const Node **object, const char *key, Heirloom *heirloom,
                    bool passes)
{
    const Node *own = node_get(*object, key);
    if (heirloom->node && !is_in_place(own, *heirloom)) {
        *object = node_with(binder->arena, *object, key, heirloom->node);
    } else {
        *heirloom = passes && node_is_given(own) ? (Heirloom){own, binder->depth} : (Heirloom){0};
    }
}

/* As inherit(), ramp by ramp. */
static void inherit_colors(Binder *binder, const Node **object)
{
    Heirloom *heirloom = &binder->heritage.colors;
    const Node *colors = node_get(*object, "colors");
    if (!heirloom->node) {
        *heirloom = node_is_given(colors) ? (Heirloom){colors, binder->depth} : (Heirloom){0};
        return;
    }
    colors = node_is_given(colors) ? colors : heirloom->node;
    for (int i = 0; colors->kind == NODE_OBJECT && i < heirloom->node->count; i++) {
        const Member *ramp = &heirloom->node->members[i];
        if (!is_in_place(node_get(colors, ramp->key), *heirloom)) {
            colors = node_with(binder->arena, colors, ramp->key, ramp->value);
        }
    }
    heirloom->node = colors;
    *object = node_with(binder->arena, *object, "colors", colors);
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

static bool bind_flat(Binder binder, Flat flat, Preset **result, const KeyPath *path)
{
    Preset *preset = ARENA_NEW(binder.arena, Preset);
    *result = binder.preset = preset;
    binder.root = path;
    const Node *object = flat.object;
    if (!shape_find_generator(binder.arena, object, &preset->generator, binder.error)) {
        return fail_at(&binder, NULL, path);
    }
    const Generator *generator = preset->generator;
    preset->written = object;
    preset->heritage = binder.heritage;
    inherit(&binder, &object, "scheme", &binder.heritage.scheme, true);
    inherit(&binder, &object, "seed", &binder.heritage.seed, generator->passes_seed);
    inherit_colors(&binder, &object);
    preset->values = arena_alloc(binder.arena, 1, generator->values_size);
    const Param *const tables[] = {generator->params, common_params, header_params, NULL};
    if (!bind_fields(&binder, common_params, object, &preset->common, path) ||
        !check_keys(&binder, tables, object, path) ||
        !check_ramps(&binder, preset->common.colors, node_get(object, "colors"),
                     &(KeyPath){path, "colors", 0})) {
        return false;
    }
    settle_name(&binder, flat);
    return bind_fields(&binder, generator->params, object, preset->values, path);
}

bool bind_preset(Loader *loader, Flat flat, const char *suffix, Preset **preset, Error *error)
{
    int uses = 0;
    Binder binder = {
        .loader = loader, .arena = loader->arena, .error = error, .uses = &uses, .suffix = suffix};
    return bind_flat(binder, flat, preset, NULL);
}
