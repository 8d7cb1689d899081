/* Writes JSON straight into a text, with no tree: for 20,000 frames that is several times faster.
 */
#pragma once

#include "base/text.h"

/* Start with `JsonWriter json = json_writer(arena)`. */
typedef struct {
    Text text;
    int depth;        /* objects and arrays that are open */
    bool has_sibling; /* a value came before in the same object or array */
    bool breaks;      /* the next value starts a line */
} JsonWriter;

JsonWriter json_writer(Arena *arena);

/* `key` is any text in an object, and NULL in an array or at the top. Closing the outermost value
 * ends the line. */
void json_open_object(JsonWriter *json, const char *key);
void json_close_object(JsonWriter *json);
void json_open_array(JsonWriter *json, const char *key);
void json_close_array(JsonWriter *json);

void json_add_string(JsonWriter *json, const char *key, const char *value);
void json_add_int(JsonWriter *json, const char *key, int64_t value);
void json_add_bool(JsonWriter *json, const char *key, bool value);
void json_add_null(JsonWriter *json, const char *key);

/* With at most six decimals. */
void json_add_number(JsonWriter *json, const char *key, double value);

/* An object with one number under each of `letters`, as "xy" gives {"x":1,"y":2}. */
void json_add_measures(JsonWriter *json, const char *key, const char *letters,
                       const double *values);

/* Puts the next value on a new line, indented by its depth. */
void json_break(JsonWriter *json);
