#include "support/keys.h"

#include <stdlib.h>

static void walk_fields(Keys *keys, const char *lead, const Param *table, const void *values,
                        Assignment mode);

static void walk(Keys *keys, Key key, const void *field)
{
    const Param *param = key.param;
    /* Materials have hundreds of keys, so they are tried in one place: `material`. */
    if (param->library && strcmp(key.path, "material") != 0) {
        /* Particles' shapes are tried by their names. */
        if (strcmp(key.path, "shape") == 0) {
            walk(keys, (Key){"shape.extends", param->fields, NULL, key.mode}, field);
        }
        return;
    }
    if (param->kind == KIND_OBJECT) {
        walk_fields(keys, FORMAT("%s.", key.path), param->fields, field, key.mode);
    } else if (param->kind == KIND_LIST || param->kind == KIND_MAP) {
        AnyMap map = {0};
        memcpy(&map, field, param->size);
        for (int i = 0; i < map.count; i++) {
            const char *path =
                map.keys ? FORMAT("%s.%s", key.path, map.keys[i]) : FORMAT("%s.%d", key.path, i);
            walk(keys, (Key){path, param->item, NULL, key.mode},
                 (const char *)map.items + i * param->item->size);
        }
    } else if (param->kind == KIND_VECTOR) {
        for (size_t i = 0; i < param->size / sizeof(double); i++) {
            *ARENA_PUSH(test_arena(), keys->items, keys->count) =
                (Key){FORMAT("%s.%zu", key.path, i), param,
                      param_format(test_arena(), param, (const double *)field + i), key.mode};
        }
    } else if (param_is_scalar(param) && param->kind != KIND_TEXT) {
        key.value = preset_format(test_arena(), keys->preset, param, field);
        *ARENA_PUSH(test_arena(), keys->items, keys->count) = key;
    }
}

static void walk_fields(Keys *keys, const char *lead, const Param *table, const void *values,
                        Assignment mode)
{
    for (const Param *param = table; param->name; param++) {
        Key key = {.path = FORMAT("%s%s", lead, param->name), .param = param, .mode = mode};
        if (!param_applies(table, param, values)) {
            const char *word = strchr(param->when, '=') + 1;
            key.mode =
                (Assignment){FORMAT("%s%.*s", lead, (int)(word - 1 - param->when), param->when),
                             FORMAT("%.*s", (int)strcspn(word, "|"), word)};
        }
        walk(keys, key, (const char *)values + param->offset);
    }
}

Keys keys_of(const Preset *preset)
{
    Keys keys = {.preset = preset};
    walk_fields(&keys, "", preset->generator->params, preset->values, (Assignment){0});
    return keys;
}

static bool is_number(const Param *param)
{
    return param->kind <= KIND_REAL || param->kind == KIND_VECTOR;
}

const char *key_extreme(const Key *key, bool highest)
{
    return is_number(key->param) ? FORMAT("%.17g", highest ? key->param->max : key->param->min)
                                 : key_value(key, highest ? 0.999 : 0);
}

const char *key_value(const Key *key, double share)
{
    const Param *param = key->param;
    if (is_number(param)) {
        double reach =
            strcmp(key->value, "auto") == 0 ? 48 : max_real(2 * fabs(strtod(key->value, NULL)), 8);
        double low = max_real(param->min, -reach);
        double high = max_real(low, min_real(param->max, reach));
        return param->kind <= KIND_SEED ? FORMAT("%.0f", floor(lerp(low, high + 1, share)))
                                        : FORMAT("%.17g", lerp(low, high, share));
    }
    if (param->kind == KIND_COLOR) {
        return FORMAT("#%06x", (unsigned)(share * 0x1000000));
    }
    int count = 0;
    while (param->choices && param->choices[count]) {
        count++;
    }
    return param->choices ? param->choices[(int)(share * count)] : share < 0.5 ? "false" : "true";
}

static void add_set(Edits *edits, Assignment set)
{
    Assignment *sets = (Assignment *)edits->sets.items;
    *ARENA_PUSH(test_arena(), sets, edits->sets.count) = set;
    edits->sets.items = sets;
}

void key_assign(Edits *edits, const Key *key, const char *value)
{
    if (key->mode.key) {
        add_set(edits, key->mode);
    }
    if (value) {
        add_set(edits, (Assignment){key->path, value});
    }
}

const char *edits_text(const char *builtin, const Edits *edits)
{
    Text text = text_new(test_arena());
    text_add(&text, builtin);
    for (int i = 0; i < edits->sets.count; i++) {
        text_printf(&text, " -s %s=%s", edits->sets.items[i].key, edits->sets.items[i].value);
    }
    return text.chars;
}

const char *builtin_json(const char *builtin)
{
    return FORMAT("{'extends': '%s'}", builtin);
}
