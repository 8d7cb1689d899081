#include "preset/show.h"

#include <unistd.h>

#include "base/path.h"

static cJSON *show_preset(const Preset *preset, Arena *scratch);
static cJSON *show_value(const Param *param, const void *field, Arena *scratch);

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
    bool is_word = param->kind == KIND_CHOICE || param->kind == KIND_TEXT ||
                   param->kind == KIND_COLOR || strcmp(text, "auto") == 0;
    return is_word ? cJSON_CreateString(text) : cJSON_CreateRaw(text);
}

static void show_fields(cJSON *object, const Param *table, const void *values, Arena *scratch)
{
    for (const Param *param = table; param->name; param++) {
        if (param_applies(table, param, values)) {
            cJSON_AddItemToObject(object, param->name,
                                  show_value(param, (const char *)values + param->offset, scratch));
        }
    }
}

static cJSON *show_items(const Param *param, const void *field, Arena *scratch)
{
    AnyMap map = {0};
    memcpy(&map, field, param->size);
    cJSON *items = param->kind == KIND_MAP ? cJSON_CreateObject() : cJSON_CreateArray();
    for (int i = 0; i < map.count; i++) {
        cJSON *item = show_value(param->item,
                                 (const char *)map.items + (size_t)i * param->item->size, scratch);
        if (map.keys) {
            cJSON_AddItemToObject(items, map.keys[i], item);
        } else {
            cJSON_AddItemToArray(items, item);
        }
    }
    return items;
}

static cJSON *show_source(const SourceSpec *spec, Arena *scratch)
{
    if (!spec || !spec->preset) {
        return spec ? show_path(spec->path, scratch) : cJSON_CreateString("none");
    }
    cJSON *preset = show_preset(spec->preset, scratch);
    cJSON_DeleteItemFromObject(preset, "sheet"); /* a source's are unused */
    cJSON_DeleteItemFromObject(preset, "export");
    return preset;
}

static cJSON *show_value(const Param *param, const void *field, Arena *scratch)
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
        json = cJSON_CreateObject();
        show_fields(json, param->fields, field, scratch);
        return json;
    case KIND_LIST:
    case KIND_MAP:
        return show_items(param, field, scratch);
    case KIND_SOURCE:
        return show_source(((const Source *)field)->spec, scratch);
    case KIND_SCHEME:
        return scheme->file ? show_path(scheme->file, scratch)
                            : cJSON_CreateString(scheme_names[scheme->builtin]);
    case KIND_PALETTE:
        return palette->file ? show_path(palette->file, scratch)
               : palette->colors.count
                   ? show_items(&palette_colors_param, &palette->colors, scratch)
                   : cJSON_CreateString("none");
    default:
        return show_scalar(param, field, scratch);
    }
}

static cJSON *show_preset(const Preset *preset, Arena *scratch)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "generator", preset->generator->name);
    show_fields(object, preset->generator->params, preset->values, scratch);
    show_fields(object, common_params, &preset->common, scratch);
    return object;
}

cJSON *show_recipe(const Recipe *recipe, const Preset *preset, Arena *scratch)
{
    (void)recipe;
    return show_preset(preset, scratch);
}
