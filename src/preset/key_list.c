#include "preset/key_list.h"

#include "base/words.h"

static const char *const leading[] = {"seed", "scheme", "palette", NULL};
static const char *const unseen[] = {"description", "format", NULL};
static const char *const unused_in_sources[] = {"name", "sheet", "export", NULL};

typedef struct {
    Arena *arena;
    Keys keys;
} Lister;

static const char *add_key(Lister *lister, const Key *parent, const char *name, const Param *param,
                           const void *field);

static void add_field(Lister *lister, const Key *parent, const Param *param, const void *values)
{
    add_key(lister, parent, param->name, param, (const char *)values + param->offset);
}

static void add_fields(Lister *lister, const Key *parent, const Param *table, const void *values)
{
    for (const Param *param = table; param->name; param++) {
        if (param_applies(table, param, values)) {
            add_field(lister, parent, param, values);
        }
    }
}

static void add_preset(Lister *lister, Key parent, const Preset *preset)
{
    parent.preset = preset;
    for (int i = 0; leading[i]; i++) {
        add_field(lister, &parent, param_find(common_params, leading[i]), &preset->common);
    }
    add_fields(lister, &parent, preset->generator->params, preset->values);
    for (const Param *param = common_params; param->name; param++) {
        if (word_find(leading, param->name) < 0 && word_find(unseen, param->name) < 0 &&
            (!parent.path || word_find(unused_in_sources, param->name) < 0)) {
            add_field(lister, &parent, param, &preset->common);
        }
    }
}

static const char *add_items(Lister *lister, const Key *key, const void *field)
{
    const Param *param = key->param, *item = param->item;
    AnyMap map = {0};
    if (item) {
        memcpy(&map, field, param->size);
    } else {
        map = (AnyMap){.items = field, .count = (int)(param->size / sizeof(double))};
        Param number = {ITEM_REAL(param->min, param->max), .fallback = param->fallback};
        item = arena_copy(lister->arena, &number, 1, sizeof number);
    }
    Text summary = text_new(lister->arena);
    for (int i = 0; i < map.count; i++) {
        const char *name = map.keys ? map.keys[i] : string_printf(lister->arena, "%d", i);
        const char *value =
            add_key(lister, key, name, item, (const char *)map.items + (size_t)i * item->size);
        text_printf(&summary, "%s%s", i ? "," : "", map.keys || !value[0] ? name : value);
    }
    return summary.chars;
}

static const char *add_object(Lister *lister, const Key *key, const void *field)
{
    const Param *param = key->param;
    if (param->library && !memcmp(field, arena_alloc(lister->arena, 1, param->size), param->size)) {
        return "none";
    }
    int first = lister->keys.count;
    add_fields(lister, key, param->fields, field);
    if (param->variant) {
        const Tagged *tagged = field;
        add_fields(lister, key, param->variant(tagged->choice).params, tagged->values);
    }
    return param->shorthand ? lister->keys.items[first].value : "";
}

/* Adds the keys inside `key`, and returns its value. */
static const char *add_inside(Lister *lister, const Key *key, const void *field)
{
    const SchemeChoice *scheme = field;
    const PaletteChoice *palette = field;
    const Source *source = field;
    switch (key->param->kind) {
    case KIND_VECTOR:
    case KIND_LIST:
    case KIND_MAP:
        return add_items(lister, key, field);
    case KIND_OBJECT:
        return add_object(lister, key, field);
    case KIND_SOURCE:
        if (!source->spec || !source->spec->preset) {
            return source->spec ? source->spec->path : "none";
        }
        add_preset(lister, *key, source->spec->preset);
        return source->spec->preset->stem;
    case KIND_SCHEME:
        return scheme->path ? scheme->path : scheme_names[scheme->builtin];
    case KIND_PALETTE:
        return palette->file   ? palette->file
               : palette->name ? palette->name
               : palette->colors.count
                   ? string_printf(lister->arena, "%d colours", palette->colors.count)
                   : "none";
    default:
        return preset_format(lister->arena, key->preset, key->param, field);
    }
}

static const char *add_key(Lister *lister, const Key *parent, const char *name, const Param *param,
                           const void *field)
{
    Key key = {.path =
                   parent->path ? string_printf(lister->arena, "%s.%s", parent->path, name) : name,
               .name = name,
               .help = param->help ? param->help : parent->help,
               .param = param,
               .preset = parent->preset,
               .depth = parent->depth + 1};
    int at = lister->keys.count;
    *ARENA_PUSH(lister->arena, lister->keys.items, lister->keys.count) = key;
    const char *value = add_inside(lister, &key, field);
    key.value = value ? value : "";
    key.has_keys = lister->keys.count > at + 1;
    lister->keys.items[at] = key;
    return key.value;
}

Keys keys_list(Arena *arena, const Preset *preset)
{
    Lister lister = {.arena = arena};
    add_preset(&lister, (Key){.help = "", .depth = -1}, preset);
    return lister.keys;
}

int keys_find(Keys keys, const char *path)
{
    int at = 0;
    while (at < keys.count && strcmp(keys.items[at].path, path) != 0) {
        at++;
    }
    return at < keys.count ? at : -1;
}

bool key_is_within(const char *outer, const char *path)
{
    size_t length = strlen(outer);
    return strncmp(outer, path, length) == 0 && (!path[length] || path[length] == '.');
}
