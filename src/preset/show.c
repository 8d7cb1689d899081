#include "preset/show.h"

#include <unistd.h>

#include "base/path.h"
#include "base/words.h"

static cJSON *show_preset(const Preset *preset, Arena *scratch);
static cJSON *show_value(const Preset *preset, const Param *param, const void *field,
                         Arena *scratch);

static cJSON *show_path(const char *path, Arena *scratch)
{
    char folder[PATH_MAX];
    return cJSON_CreateString(
        path_join(scratch, getcwd(folder, sizeof folder) ? folder : "", path));
}

/* Raw, since cJSON would round a number that is near a shorter one. */
static cJSON *show_scalar(const Param *param, const void *field, Arena *scratch)
{
    const char *text = param_format(scratch, param, field);
    bool is_word = (param->kind == KIND_CHOICE && !word_is_digits(text)) ||
                   param->kind == KIND_TEXT || param->kind == KIND_COLOR ||
                   strcmp(text, "auto") == 0;
    return is_word ? cJSON_CreateString(text) : cJSON_CreateRaw(text);
}

static void show_fields(const Preset *preset, cJSON *object, const Param *table, const void *values,
                        Arena *scratch)
{
    for (const Param *param = table; param->name; param++) {
        if (param_applies(table, param, values)) {
            cJSON_AddItemToObject(
                object, param->name,
                show_value(preset, param, (const char *)values + param->offset, scratch));
        }
    }
}

/* `key` is NULL in a list. */
static void add_item(cJSON *items, const char *key, cJSON *item)
{
    if (key) {
        cJSON_AddItemToObject(items, key, item);
    } else {
        cJSON_AddItemToArray(items, item);
    }
}

static cJSON *show_items(const Preset *preset, const Param *param, const void *field,
                         Arena *scratch)
{
    AnyMap map = {0};
    memcpy(&map, field, param->size);
    cJSON *items = param->kind == KIND_MAP ? cJSON_CreateObject() : cJSON_CreateArray();
    for (int i = 0; i < map.count; i++) {
        cJSON *item = show_value(preset, param->item,
                                 (const char *)map.items + (size_t)i * param->item->size, scratch);
        add_item(items, map.keys ? map.keys[i] : NULL, item);
    }
    return items;
}

/* A value as it was written, but with any path made absolute. */
static cJSON *show_node(const Node *node, Arena *scratch)
{
    if (node->kind == NODE_STRING) {
        const char *path = reference_path(scratch, node);
        bool is_path = strpbrk(node->text, "./") && file_status(path).kind != FILE_MISSING;
        return is_path ? show_path(path, scratch) : cJSON_CreateString(node->text);
    }
    if (node->kind == NODE_NULL || node->kind == NODE_LITERAL) {
        return cJSON_CreateRaw(node_describe(scratch, node));
    }
    cJSON *items = node->kind == NODE_OBJECT ? cJSON_CreateObject() : cJSON_CreateArray();
    for (int i = 0; i < node->count; i++) {
        add_item(items, node->members[i].key, show_node(node->members[i].value, scratch));
    }
    return items;
}

static cJSON *object_in(cJSON *parent, const char *key)
{
    cJSON *object = cJSON_GetObjectItem(parent, key);
    return object ? object : cJSON_AddObjectToObject(parent, key);
}

/* Where a source's own value goes: in place if it wins over a parent's, else under `extends`. */
static cJSON *place_for(cJSON *preset, const Node *own, Inherited inherited)
{
    return is_in_place(own, inherited) ? preset : object_in(preset, "extends");
}

static void show_inherited_ramps(cJSON *json, const Preset *preset, const char *key,
                                 Inherited inherited, Arena *scratch)
{
    const Node *ramps = node_get(preset->written, key);
    cJSON_DeleteItemFromObject(json, key);
    for (int i = 0; ramps && i < ramps->count; i++) {
        const Member *ramp = &ramps->members[i];
        add_item(object_in(place_for(json, ramp->value, inherited), key), ramp->key,
                 show_node(ramp->value, scratch));
    }
}

/* The keys that pass down are shown as written, so that they still do when the result is edited. */
static void show_inherited(cJSON *json, const Preset *preset, Arena *scratch)
{
    const char *const keys[] = {"scheme", "seed"};
    const Inherited inherited[] = {preset->inheritance.scheme, preset->inheritance.seed};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const Node *own = node_get(preset->written, keys[i]);
        cJSON_DeleteItemFromObject(json, keys[i]);
        if (own) {
            add_item(place_for(json, own, inherited[i]), keys[i], show_node(own, scratch));
        }
    }
    show_inherited_ramps(json, preset, "new_ramps", preset->inheritance.new_ramps, scratch);
    show_inherited_ramps(json, preset, "colors", preset->inheritance.colors, scratch);
}

static cJSON *show_source(const SourceSpec *spec, Arena *scratch)
{
    if (!spec || !spec->preset) {
        return spec ? show_path(spec->path, scratch) : cJSON_CreateString("none");
    }
    cJSON *preset = show_preset(spec->preset, scratch);
    cJSON_DeleteItemFromObject(preset, "sheet"); /* a source's are unused */
    cJSON_DeleteItemFromObject(preset, "export");
    show_inherited(preset, spec->preset, scratch);
    return preset;
}

static cJSON *show_value(const Preset *preset, const Param *param, const void *field,
                         Arena *scratch)
{
    const SchemeChoice *scheme = field;
    const PaletteChoice *palette = field;
    cJSON *json = NULL;
    switch (param->kind) {
    case KIND_VECTOR:
        json = cJSON_CreateArray();
        for (size_t at = 0; at < param->size; at += sizeof(double)) {
            cJSON_AddItemToArray(json, show_scalar(param, (const char *)field + at, scratch));
        }
        return json;
    case KIND_OBJECT:
        if (param->library && !memcmp(field, arena_alloc(scratch, 1, param->size), param->size)) {
            return cJSON_CreateString("none");
        }
        json = cJSON_CreateObject();
        /* It is shown whole, so it needs no built-in, which would put back what was taken out. */
        show_fields(preset, json, param->fields + (param->library != NULL), field, scratch);
        if (param->variant) {
            const Tagged *tagged = field;
            show_fields(preset, json, param->variant(tagged->choice).params, tagged->values,
                        scratch);
        }
        return json;
    case KIND_LIST:
    case KIND_MAP:
        return show_items(preset, param, field, scratch);
    case KIND_SOURCE:
        return show_source(((const Source *)field)->spec, scratch);
    case KIND_RAMP:
        return cJSON_CreateString(preset_format(scratch, preset, param, field));
    case KIND_SCHEME:
        return scheme->path ? show_path(scheme->path, scratch)
                            : cJSON_CreateString(scheme_names[scheme->builtin]);
    case KIND_PALETTE:
        return palette->file   ? show_path(palette->file, scratch)
               : palette->name ? cJSON_CreateString(palette->name)
               : palette->colors.count
                   ? show_items(preset, &palette_colors_param, &palette->colors, scratch)
                   : cJSON_CreateString("none");
    default:
        return show_scalar(param, field, scratch);
    }
}

static cJSON *show_preset(const Preset *preset, Arena *scratch)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "generator", preset->generator->name);
    show_fields(preset, object, preset->generator->params, preset->values, scratch);
    show_fields(preset, object, common_params, &preset->common, scratch);
    return object;
}

static bool differ_in(const cJSON *a, const cJSON *b, const char *key)
{
    const char *first = cJSON_GetStringValue(cJSON_GetObjectItem(a, key));
    const char *second = cJSON_GetStringValue(cJSON_GetObjectItem(b, key));
    return first && second && strcmp(first, second) != 0;
}

/* Takes over the keys that apply only in the mode of another combination. */
static void adopt_keys(cJSON *shown, const cJSON *other)
{
    if (shown->type != other->type || differ_in(shown, other, "generator") ||
        differ_in(shown, other, "filter")) {
        return;
    }
    cJSON *own = shown->child;
    for (const cJSON *item = other->child; item; item = item->next) {
        own = item->string ? cJSON_GetObjectItemCaseSensitive(shown, item->string) : own;
        if (own) {
            adopt_keys(own, item);
            own = own->next;
        } else if (item->string) {
            cJSON_AddItemToObject(shown, item->string, cJSON_Duplicate(item, true));
        }
    }
}

void show_add_combination(cJSON **shown, const Recipe *recipe, const Preset *preset, Arena *scratch)
{
    cJSON *json = show_preset(preset, scratch);
    if (*shown) {
        adopt_keys(*shown, json);
        cJSON_Delete(json);
        return;
    }
    *shown = json;
    /* Written out, a default would pass down to the sources. */
    if (preset->source_count && !node_is_given(node_get(preset->written, "scheme"))) {
        cJSON_DeleteItemFromObject(json, "scheme");
    }
    if (preset->generator->passes_seed && !node_is_given(node_get(preset->written, "seed"))) {
        cJSON_DeleteItemFromObject(json, "seed");
    }
    cJSON_ReplaceItemInObject(json, "name", cJSON_CreateString(preset->stem));
    cJSON *vary = recipe->axis_count ? cJSON_AddObjectToObject(json, "vary") : NULL;
    for (int i = 0; i < recipe->axis_count; i++) {
        add_item(vary, recipe->axes[i].key, show_node(recipe->axes[i].values, scratch));
    }
}
