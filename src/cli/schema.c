/* A JSON Schema (draft 7) of presets in their clean form, made from the parameter tables. */
#include "cli/schema.h"

#include "base/words.h"
#include "cli/command.h"
#include "cli/print_json.h"
#include "preset/builtin.h"
#include "preset/scheme_file.h"

static cJSON *schema_of(Arena *arena, const Param *param);

static cJSON *with_string(const char *key, const char *value)
{
    cJSON *schema = cJSON_CreateObject();
    cJSON_AddStringToObject(schema, key, value);
    return schema;
}

static cJSON *with_item(const char *key, cJSON *item)
{
    cJSON *schema = cJSON_CreateObject();
    cJSON_AddItemToObject(schema, key, item);
    return schema;
}

static cJSON *one_of(const char *const *words)
{
    cJSON *list = cJSON_CreateArray();
    for (; *words; words++) {
        cJSON_AddItemToArray(list, word_is_digits(*words) ? cJSON_CreateRaw(*words)
                                                          : cJSON_CreateString(*words));
    }
    return with_item("enum", list);
}

/* Keeps the alternatives in one flat list. */
static cJSON *either(cJSON *first, cJSON *second)
{
    if (!cJSON_HasObjectItem(first, "anyOf")) {
        cJSON *list = cJSON_CreateArray();
        cJSON_AddItemToArray(list, first);
        first = with_item("anyOf", list);
    }
    cJSON_AddItemToArray(cJSON_GetObjectItem(first, "anyOf"), second);
    return first;
}

static cJSON *bounded(const char *type, const char *low, const char *high, double min, double max)
{
    cJSON *schema = with_string("type", type);
    cJSON_AddNumberToObject(schema, low, min);
    cJSON_AddNumberToObject(schema, high, max);
    return schema;
}

static cJSON *list_of(cJSON *item, double fewest, double most)
{
    cJSON *schema = bounded("array", "minItems", "maxItems", fewest, most);
    cJSON_AddItemToObject(schema, "items", item);
    return schema;
}

/* No key is required, and any may be null, since a preset may be merged over another. */
static void add_properties(Arena *arena, cJSON *properties, const Param *table)
{
    for (const Param *param = table; param->name; param++) {
        cJSON *schema = either(schema_of(arena, param), with_string("type", "null"));
        const char *help = param->help;
        if (param->fallback && param->fallback[0] && param_is_scalar(param)) {
            help = string_printf(arena, "%s Default: %s.", help, param->fallback);
        }
        cJSON_AddStringToObject(schema, "description", help);
        cJSON_AddItemToObject(properties, param->name, schema);
    }
}

static cJSON *object_of(Arena *arena, const Param *table)
{
    cJSON *schema = with_string("type", "object");
    add_properties(arena, cJSON_AddObjectToObject(schema, "properties"), table);
    cJSON_AddFalseToObject(schema, "additionalProperties");
    return schema;
}

/* One alternative for each choice of the object's tag. */
static cJSON *variants_of(Arena *arena, const Param *param)
{
    const Param *tag = param->fields;
    cJSON *all = NULL;
    for (int i = 0; tag->choices[i]; i++) {
        cJSON *schema = object_of(arena, param->variant(i).params);
        cJSON_AddItemToObject(cJSON_GetObjectItem(schema, "properties"), tag->name,
                              with_string("const", tag->choices[i]));
        cJSON_AddItemToObject(schema, "required", cJSON_CreateStringArray(&tag->name, 1));
        all = all ? either(all, schema) : schema;
    }
    return all;
}

static cJSON *map_of(Arena *arena, const Param *param)
{
    cJSON *schema = with_string("type", "object");
    cJSON_AddItemToObject(schema, "additionalProperties",
                          either(schema_of(arena, param->item), with_string("type", "null")));
    if (param->choices) {
        cJSON_AddItemToObject(schema, "propertyNames", one_of(param->choices));
    } else if (param->keyed_by_ramp) {
        cJSON_AddItemToObject(schema, "propertyNames", with_string("$ref", "#/definitions/ramp"));
    }
    return schema;
}

/* A short form is never an object, or a misspelt key could pass as part of one. */
static cJSON *short_form(Arena *arena, const Param *param)
{
    return param->kind == KIND_SOURCE ? with_string("$ref", "#/definitions/reference")
                                      : schema_of(arena, param);
}

static cJSON *ordinary_schema(Arena *arena, const Param *param)
{
    size_t length = param->size / sizeof(double);
    cJSON *schema = NULL;
    switch (param->kind) {
    case KIND_INT:
    case KIND_SEED:
        return bounded("integer", "minimum", "maximum", param->min, param->max);
    case KIND_REAL:
        return bounded("number", "minimum", "maximum", param->min, param->max);
    case KIND_BOOL:
    case KIND_SWITCH:
        return with_string("type", "boolean");
    case KIND_CHOICE:
        return one_of(param->choices);
    case KIND_RAMP:
        return with_string("$ref", "#/definitions/ramp");
    case KIND_TEXT:
        return with_string("type", "string");
    case KIND_COLOR:
        return with_string("$ref", "#/definitions/color");
    case KIND_VECTOR:
        return list_of(schema_of(arena, &(Param){ITEM_REAL(param->min, param->max),
                                                 .fallback = param->fallback}),
                       (double)length, (double)length);
    case KIND_OBJECT:
        schema = param->variant ? variants_of(arena, param) : object_of(arena, param->fields);
        return param->shorthand ? either(schema, short_form(arena, param->fields)) : schema;
    case KIND_LIST:
        schema = list_of(schema_of(arena, param->item), param->min, param->max);
        return either(schema, short_form(arena, param->item));
    case KIND_MAP:
        return map_of(arena, param);
    case KIND_SOURCE:
        return either(short_form(arena, param), with_string("$ref", "#"));
    case KIND_SCHEME:
        schema = with_string("type", "string");
        cJSON_AddStringToObject(schema, "pattern", "\\.json$");
        return either(one_of(param->choices), schema);
    case KIND_PALETTE:
        return either(either(schema_of(arena, &palette_colors_param), one_of(param->choices)),
                      with_string("type", "string"));
    }
    return NULL;
}

static cJSON *schema_of(Arena *arena, const Param *param)
{
    cJSON *schema = ordinary_schema(arena, param);
    return param->fallback && param_allows(param, param->fallback)
               ? either(schema, with_string("const", param->fallback))
               : schema;
}

static cJSON *having(const char *key, cJSON *schema)
{
    cJSON *condition = with_item("properties", with_item(key, schema));
    cJSON_AddItemToObject(condition, "required", cJSON_CreateStringArray(&key, 1));
    return condition;
}

/* Holds for a preset that names the generator, or extends one of its built-ins. */
static cJSON *generator_condition(Arena *arena, const Generator *generator)
{
    const char *const *builtins = builtins_of(arena, generator);
    cJSON *among_parents = with_item("contains", one_of(builtins));
    cJSON_AddStringToObject(among_parents, "type", "array");
    return either(having("generator", with_string("const", generator->name)),
                  having("extends", either(one_of(builtins), among_parents)));
}

static cJSON *generator_rule(Arena *arena, const Generator *generator, const cJSON *common)
{
    cJSON *rule = with_item("if", generator_condition(arena, generator));
    cJSON *keys = object_of(arena, generator->params);
    for (const cJSON *key = common->child; key; key = key->next) {
        cJSON_AddTrueToObject(cJSON_GetObjectItem(keys, "properties"), key->string);
    }
    cJSON_AddItemToObject(rule, "then", keys);
    return rule;
}

/* Under a parent file the generator is unknown, and a key need only belong to one of them. */
static cJSON *any_key(Arena *arena)
{
    WordSet seen = {.arena = arena};
    cJSON *names = cJSON_CreateArray();
    for (int i = -2; i < 0 || generator_at(i); i++) {
        const Param *table = i == -2   ? header_params
                             : i == -1 ? common_params
                                       : generator_at(i)->params;
        for (; table->name; table++) {
            if (!word_set_add(&seen, table->name)) {
                cJSON_AddItemToArray(names, cJSON_CreateString(table->name));
            }
        }
    }
    return with_item("enum", names);
}

/* Editors offer every key that `propertyNames` lists, so it must apply only where it has to. */
static cJSON *unknown_generator_rule(Arena *arena)
{
    cJSON *known = cJSON_CreateArray();
    for (int i = 0; generator_at(i); i++) {
        cJSON_AddItemToArray(known, generator_condition(arena, generator_at(i)));
    }
    cJSON *rule = with_item("if", with_item("anyOf", known));
    cJSON_AddItemToObject(rule, "else", with_item("propertyNames", any_key(arena)));
    return rule;
}

static void narrow(cJSON *properties, const char *key, cJSON *schema)
{
    cJSON_AddItemToObject(
        schema, "description",
        cJSON_DetachItemFromObject(cJSON_GetObjectItem(properties, key), "description"));
    cJSON_ReplaceItemInObject(properties, key, schema);
}

cJSON *schema_build(Arena *arena)
{
    cJSON *schema = with_string("$schema", "http://json-schema.org/draft-07/schema#");
    cJSON_AddStringToObject(schema, "title", "pixloom preset");
    cJSON_AddStringToObject(schema, "type", "object");
    cJSON *definitions = cJSON_AddObjectToObject(schema, "definitions");
    cJSON *color = with_string("type", "string");
    cJSON_AddStringToObject(color, "pattern", "^#?([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$");
    cJSON_AddItemToObject(definitions, "color", color);
    cJSON_AddItemToObject(definitions, "ramp",
                          either(one_of(builtin_ramp_names()), with_string("type", "string")));
    cJSON_AddItemToObject(definitions, "reference",
                          either(one_of(builtin_names), with_string("type", "string")));

    cJSON *properties = cJSON_AddObjectToObject(schema, "properties");
    add_properties(arena, properties, header_params);
    add_properties(arena, properties, common_params);
    const Param parent = {ITEM_SOURCE};
    narrow(properties, "generator", one_of(generator_names(arena)));
    narrow(
        properties, "extends",
        either(schema_of(arena, &parent), list_of(schema_of(arena, &parent), 0, SOURCE_USES_MAX)));
    narrow(properties, "vary", either(with_string("type", "object"), with_string("type", "null")));
    narrow(properties, "pick", either(with_string("type", "object"), with_string("type", "null")));
    cJSON *rules = cJSON_AddArrayToObject(schema, "allOf");
    for (int i = 0; generator_at(i); i++) {
        cJSON_AddItemToArray(rules, generator_rule(arena, generator_at(i), properties));
    }
    cJSON_AddItemToArray(rules, unknown_generator_rule(arena));
    return schema;
}

static ExitStatus run(const Invocation *invocation)
{
    print_json(schema_build(invocation->arena));
    return EXIT_DONE;
}

const Command schema_command = {
    .name = "schema",
    .operands = "",
    .summary = "Print a JSON Schema of presets, for completion in editors.",
    .details =
        "Save it, say as pixloom.schema.json, and name that file in a preset's `$schema`. It "
        "describes the clean form: keys and choices in lower case, and numbers without quotes.",
    .run = run,
};
