#include "base/json_write.h"

JsonWriter json_writer(Arena *arena)
{
    return (JsonWriter){.text = text_new(arena)};
}

static void start_value(JsonWriter *json, const char *key)
{
    if (json->has_sibling) {
        text_add_char(&json->text, ',');
    }
    for (int i = 0; json->breaks && i < json->depth; i++) {
        text_add_char(&json->text, i ? ' ' : '\n');
    }
    if (key) {
        text_add_json(&json->text, key);
        text_add_char(&json->text, ':');
    }
    json->has_sibling = true;
    json->breaks = false;
}

static void open_with(JsonWriter *json, const char *key, char bracket)
{
    start_value(json, key);
    text_add_char(&json->text, bracket);
    json->depth++;
    json->has_sibling = false;
}

static void close_with(JsonWriter *json, char bracket)
{
    text_add_char(&json->text, bracket);
    json->has_sibling = --json->depth > 0;
    if (json->depth == 0) {
        text_add_char(&json->text, '\n');
    }
}

void json_open_object(JsonWriter *json, const char *key)
{
    open_with(json, key, '{');
}

void json_close_object(JsonWriter *json)
{
    close_with(json, '}');
}

void json_open_array(JsonWriter *json, const char *key)
{
    open_with(json, key, '[');
}

void json_close_array(JsonWriter *json)
{
    close_with(json, ']');
}

void json_add_string(JsonWriter *json, const char *key, const char *value)
{
    start_value(json, key);
    text_add_json(&json->text, value);
}

void json_add_int(JsonWriter *json, const char *key, int64_t value)
{
    start_value(json, key);
    text_add_int(&json->text, value);
}

void json_add_bool(JsonWriter *json, const char *key, bool value)
{
    start_value(json, key);
    text_add(&json->text, value ? "true" : "false");
}

void json_add_null(JsonWriter *json, const char *key)
{
    start_value(json, key);
    text_add(&json->text, "null");
}

void json_add_number(JsonWriter *json, const char *key, double value)
{
    start_value(json, key);
    text_add_number(&json->text, value);
}

void json_add_measures(JsonWriter *json, const char *key, const char *letters, const double *values)
{
    Text *text = &json->text;
    start_value(json, key);
    for (int i = 0; letters[i]; i++) {
        const char lead[] = {i ? ',' : '{', '"', letters[i], '"', ':'};
        text_append(text, lead, sizeof lead);
        text_add_number(text, values[i]);
    }
    text_add_char(text, '}');
}

void json_break(JsonWriter *json)
{
    json->breaks = true;
}
