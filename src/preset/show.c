#include "preset/show.h"

#include "base/system.h"
#include "base/words.h"
#include "preset/portable.h"

typedef struct {
    Arena *arena;
    const char *folder; /* what paths start from, or NULL */
} Printer;

static cJSON *show_preset(const Preset *preset, Printer printer);
static cJSON *show_value(const Preset *preset, const Param *param, const void *field,
                         Printer printer);

static cJSON *show_path(const char *path, Printer printer)
{
    return cJSON_CreateString(portable_path(printer.arena, printer.folder, path));
}

/* Raw, since cJSON would round a number that is near a shorter one. */
static cJSON *show_scalar(const Param *param, const void *field, Printer printer)
{
    const char *text = param_format(printer.arena, param, field);
    bool is_word = (param->kind == KIND_CHOICE && !word_is_digits(text)) ||
                   param->kind == KIND_TEXT || param->kind == KIND_COLOR ||
                   strcmp(text, "auto") == 0;
    return is_word ? cJSON_CreateString(text) : cJSON_CreateRaw(text);
}

static void show_fields(const Preset *preset, cJSON *object, const Param *table, const void *values,
                        Printer printer)
{
    for (const Param *param = table; param->name; param++) {
        if (param_applies(table, param, values)) {
            cJSON_AddItemToObject(
                object, param->name,
                show_value(preset, param, (const char *)values + param->offset, printer));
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
                         Printer printer)
{
    AnyMap map = {0};
    memcpy(&map, field, param->size);
    cJSON *items = param->kind == KIND_MAP ? cJSON_CreateObject() : cJSON_CreateArray();
    for (int i = 0; i < map.count; i++) {
        cJSON *item = show_value(preset, param->item,
                                 (const char *)map.items + (size_t)i * param->item->size, printer);
        add_item(items, map.keys ? map.keys[i] : NULL, item);
    }
    /* What names an entry that was taken out may still do so. */
    for (const char *const *key = map.removed; key && *key; key++) {
        cJSON_AddNullToObject(items, *key);
    }
    return items;
}

/* A value as it was written, but with any path starting from the new folder. */
static cJSON *show_node(const Node *node, Printer printer)
{
    if (node->kind == NODE_STRING) {
        const char *path = reference_path(printer.arena, node);
        bool is_path = strpbrk(system_path(printer.arena, node->text), "./") &&
                       file_status(path).kind != FILE_MISSING;
        return is_path ? show_path(path, printer) : cJSON_CreateString(node->text);
    }
    if (node->kind == NODE_NULL || node->kind == NODE_LITERAL) {
        return cJSON_CreateRaw(node_describe(printer.arena, node));
    }
    cJSON *items = node->kind == NODE_OBJECT ? cJSON_CreateObject() : cJSON_CreateArray();
    for (int i = 0; i < node->count; i++) {
        add_item(items, node->members[i].key, show_node(node->members[i].value, printer));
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
                                 Inherited inherited, Printer printer)
{
    const Node *ramps = node_get(preset->written, key);
    cJSON_DeleteItemFromObject(json, key);
    for (int i = 0; ramps && i < ramps->count; i++) {
        const Member *ramp = &ramps->members[i];
        add_item(object_in(place_for(json, ramp->value, inherited), key), ramp->key,
                 show_node(ramp->value, printer));
    }
}

/* The keys that pass down are shown as written, so that they still do when the result is edited. */
static void show_inherited(cJSON *json, const Preset *preset, Printer printer)
{
    const char *const keys[] = {"scheme", "seed"};
    const Inherited inherited[] = {preset->inheritance.scheme, preset->inheritance.seed};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const Node *own = node_get(preset->written, keys[i]);
        cJSON_DeleteItemFromObject(json, keys[i]);
        if (own) {
            add_item(place_for(json, own, inherited[i]), keys[i], show_node(own, printer));
        }
    }
    show_inherited_ramps(json, preset, "new_ramps", preset->inheritance.new_ramps, printer);
    show_inherited_ramps(json, preset, "colors", preset->inheritance.colors, printer);
}

static cJSON *show_source(const SourceSpec *spec, Printer printer)
{
    if (!spec || !spec->preset) {
        return spec ? show_path(spec->path, printer) : cJSON_CreateString("none");
    }
    cJSON *preset = show_preset(spec->preset, printer);
    cJSON_DeleteItemFromObject(preset, "sheet"); /* a source's are unused */
    cJSON_DeleteItemFromObject(preset, "export");
    show_inherited(preset, spec->preset, printer);
    return preset;
}

static cJSON *show_value(const Preset *preset, const Param *param, const void *field,
                         Printer printer)
{
    const SchemeChoice *scheme = field;
    const PaletteChoice *palette = field;
    cJSON *json = NULL;
    switch (param->kind) {
    case KIND_VECTOR:
        json = cJSON_CreateArray();
        for (size_t at = 0; at < param->size; at += sizeof(double)) {
            cJSON_AddItemToArray(json, show_scalar(param, (const char *)field + at, printer));
        }
        return json;
    case KIND_OBJECT:
        if (param->library &&
            !memcmp(field, arena_alloc(printer.arena, 1, param->size), param->size)) {
            return cJSON_CreateString("none");
        }
        json = cJSON_CreateObject();
        /* It is shown whole, so it needs no built-in, which would put back what was taken out. */
        show_fields(preset, json, param->fields + (param->library != NULL), field, printer);
        if (param->variant) {
            const Tagged *tagged = field;
            show_fields(preset, json, param->variant(tagged->choice).params, tagged->values,
                        printer);
        }
        return json;
    case KIND_LIST:
    case KIND_MAP:
        return show_items(preset, param, field, printer);
    case KIND_SOURCE:
        return show_source(((const Source *)field)->spec, printer);
    case KIND_RAMP:
        return cJSON_CreateString(preset_format(printer.arena, preset, param, field));
    case KIND_SCHEME:
        return scheme->path ? show_path(scheme->path, printer)
                            : cJSON_CreateString(scheme_names[scheme->builtin]);
    case KIND_PALETTE:
        return palette->file   ? show_path(palette->file, printer)
               : palette->name ? cJSON_CreateString(palette->name)
               : palette->colors.count
                   ? show_items(preset, &palette_colors_param, &palette->colors, printer)
                   : cJSON_CreateString("none");
    default:
        return show_scalar(param, field, printer);
    }
}

static cJSON *show_preset(const Preset *preset, Printer printer)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "generator", preset->generator->name);
    show_fields(preset, object, preset->generator->params, preset->values, printer);
    show_fields(preset, object, common_params, &preset->common, printer);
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

void show_add_combination(cJSON **shown, const Recipe *recipe, const Preset *preset,
                          const char *folder, Arena *scratch)
{
    Printer printer = {scratch, folder};
    cJSON *json = show_preset(preset, printer);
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
        add_item(vary, recipe->axes[i].key, show_node(recipe->axes[i].values, printer));
    }
}

/* cJSON_Compare() takes twice as long for each level of nesting. */
static bool is_same_json(const cJSON *a, const cJSON *b)
{
    bool same = b && cJSON_GetArraySize(a) == cJSON_GetArraySize(b) &&
                !a->valuestring == !b->valuestring &&
                (!a->valuestring || strcmp(a->valuestring, b->valuestring) == 0);
    const cJSON *other = same ? b->child : NULL;
    for (const cJSON *item = a->child; same && item; item = item->next, other = other->next) {
        same = (item->string && strcmp(item->string, "description") == 0) ||
               is_same_json(item, item->string ? cJSON_GetObjectItemCaseSensitive(b, item->string)
                                               : other);
    }
    return same;
}

bool show_is_same(const Preset *a, const Preset *b, Arena *scratch)
{
    const Preset *presets[] = {a, b};
    cJSON *shown[COUNT_OF(presets)];
    for (int i = 0; i < COUNT_OF(presets); i++) {
        shown[i] = show_preset(presets[i], (Printer){scratch, NULL});
        cJSON_DeleteItemFromObject(shown[i], "name");
    }
    bool same = is_same_json(shown[0], shown[1]);
    cJSON_Delete(shown[0]);
    cJSON_Delete(shown[1]);
    return same;
}
