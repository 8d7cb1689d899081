#include "param/param.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/words.h"

/* Odd positions are true. */
static const char *const truths[] = {"false", "true", "no", "yes", "off", "on", "0", "1", NULL};

const Param *param_find(const Param *table, const char *name)
{
    for (; table->name; table++) {
        if (word_equal(table->name, name)) {
            return table;
        }
    }
    return NULL;
}

bool param_is_scalar(const Param *param)
{
    return param->kind <= KIND_COLOR;
}

bool param_allows(const Param *param, const char *word)
{
    return param->fallback && param->kind != KIND_CHOICE && param->kind != KIND_TEXT &&
           (word_equal(word, "auto") || word_equal(word, "none")) &&
           word_equal(param->fallback, word);
}

static bool parse_number(const Param *param, const char *text, double *number)
{
    if (param_allows(param, text)) {
        *number = AUTO;
        return true;
    }
    char *end = NULL;
    *number = strtod(text, &end) + 0.0; /* adding zero turns -0 into 0 */
    bool whole = param->kind == KIND_INT || param->kind == KIND_SEED;
    return end != text && end[strspn(end, " ")] == '\0' && *number >= param->min &&
           *number <= param->max && (!whole || *number == floor(*number));
}

bool param_parse(const Param *param, const char *text, void *field)
{
    double number = 0;
    int position = 0;
    switch (param->kind) {
    case KIND_INT:
        return parse_number(param, text, &number) && (*(int *)field = (int)number, true);
    case KIND_SEED:
        return parse_number(param, text, &number) && (*(uint32_t *)field = (uint32_t)number, true);
    case KIND_REAL:
    case KIND_VECTOR:
        return parse_number(param, text, field);
    case KIND_BOOL:
        position = word_find(truths, text);
        *(bool *)field = position % 2 == 1;
        return position >= 0;
    case KIND_SWITCH:
        position = word_find(truths, text);
        *(int *)field = position < 0 ? AUTO : position % 2;
        return position >= 0 || word_equal(text, "auto");
    case KIND_CHOICE:
        position = word_find(param->choices, text);
        memcpy(field, &position, sizeof position);
        return position >= 0;
    case KIND_RAMP:
        *(Ramp *)field = (Ramp)word_find(ramp_names, text);
        return *(Ramp *)field != RAMP_NONE || param_allows(param, text);
    case KIND_TEXT:
        *(const char **)field = text;
        return true;
    case KIND_COLOR:
        *(Color *)field = (Color){0};
        return param_allows(param, text) || color_parse(text, field);
    default:
        return false;
    }
}

const char *param_number_text(Arena *arena, double number)
{
    const char *text = string_printf(arena, "%.15g", number);
    return strtod(text, NULL) == number ? text : string_printf(arena, "%.17g", number);
}

static const char *format_number(Arena *arena, double number)
{
    return number == AUTO ? "auto" : param_number_text(arena, number);
}

static int read_int(const void *field)
{
    int value;
    memcpy(&value, field, sizeof value);
    return value;
}

/* The word that a choice, a bool or a switch holds. */
static const char *format_word(const Param *param, const void *field)
{
    if (param->kind == KIND_SOURCE) {
        return ((const Source *)field)->spec ? "given" : "none";
    }
    int value = param->kind == KIND_BOOL ? *(const bool *)field : read_int(field);
    return value == AUTO ? "auto" : (param->kind == KIND_CHOICE ? param->choices : truths)[value];
}

const char *param_format(Arena *arena, const Param *param, const void *field)
{
    switch (param->kind) {
    case KIND_INT:
        return format_number(arena, read_int(field));
    case KIND_SEED:
        return format_number(arena, *(const uint32_t *)field);
    case KIND_REAL:
    case KIND_VECTOR:
        return format_number(arena, *(const double *)field);
    case KIND_RAMP:
        return read_int(field) == RAMP_NONE
                   ? param->fallback
                   : ramp_names[min_int(read_int(field), RAMP_FIRST_SPARE)];
    case KIND_TEXT:
        return *(const char *const *)field;
    case KIND_COLOR:
        if (param_allows(param, "none") && !color_bits(*(const Color *)field)) {
            return "none";
        }
        return string_copy(arena, color_name(*(const Color *)field).chars);
    default:
        return format_word(param, field);
    }
}

static const char *describe(Arena *arena, const Param *param)
{
    const char *range = string_printf(arena, "%.15g to %.15g", param->min, param->max);
    switch (param->kind) {
    case KIND_INT:
    case KIND_SEED:
        return string_printf(arena, "a whole number from %s", range);
    case KIND_REAL:
        return string_printf(arena, "a number from %s", range);
    case KIND_BOOL:
    case KIND_SWITCH:
        return "true or false";
    case KIND_CHOICE:
        return string_printf(arena, "one of %s", words_join(arena, param->choices));
    case KIND_RAMP:
        return "a ramp's name";
    case KIND_TEXT:
        return "text";
    case KIND_COLOR:
        return "a colour such as \"#3a76d2\"";
    case KIND_VECTOR:
        return string_printf(arena, "%zu numbers from %s", param->size / sizeof(double), range);
    case KIND_OBJECT:
        if (param->library) {
            return string_printf(arena, "an object, or one of %s",
                                 words_join(arena, param->fields->choices + 1));
        }
        return param->shorthand
                   ? string_printf(arena, "an object, or just its %s", param->fields->name)
                   : "an object";
    case KIND_LIST:
        return string_printf(arena, "a list of %s items, each %s", range,
                             param_allowed(arena, param->item));
    case KIND_MAP:
        return string_printf(arena, "an object of %s named items, each %s", range,
                             param_allowed(arena, param->item));
    case KIND_SOURCE:
        return "a source (a PNG file, a folder or glob of them, or a preset)";
    case KIND_SCHEME:
        return string_printf(arena, "a .json file of ramps or one of %s",
                             words_join(arena, param->choices));
    case KIND_PALETTE:
        return string_printf(arena, "a palette file, a list of colours or one of %s",
                             words_join(arena, param->choices));
    }
    return "";
}

const char *param_allowed(Arena *arena, const Param *param)
{
    const char *ordinary = describe(arena, param);
    return param->fallback && param_allows(param, param->fallback)
               ? string_printf(arena, "%s, or %s", ordinary, param->fallback)
               : ordinary;
}

/* The row that a path starts with, which ends at a dot or an equals sign. */
static const Param *first_of_path(const Param *table, const char *path)
{
    size_t length = path ? strcspn(path, ".=") : 0;
    for (; length && table->name; table++) {
        if (strncmp(table->name, path, length) == 0 && !table->name[length]) {
            return table;
        }
    }
    return NULL;
}

const Param *param_mode(const Param *table, const Param *param)
{
    return first_of_path(table, param->when);
}

bool param_applies(const Param *table, const Param *param, const void *values)
{
    const Param *mode = param_mode(table, param);
    if (!mode) {
        return true;
    }
    const Param *inner = mode;
    size_t offset = mode->offset;
    for (const char *path = param->when; inner->fields; offset += inner->offset) {
        path += strlen(inner->name) + 1;
        inner = first_of_path(inner->fields, path);
    }
    const char *word = format_word(inner, (const char *)values + offset);
    size_t length = strlen(word);
    for (const char *at = strchr(param->when, '='); at; at = strchr(at + 1, '|')) {
        if (strcspn(at + 1, "|") == length && strncmp(at + 1, word, length) == 0) {
            return param_applies(table, mode, values);
        }
    }
    return false;
}

const char *param_condition(Arena *arena, const Param *param)
{
    Text text = text_new(arena);
    for (const char *at = param->when; *at; at++) {
        if (*at == '=' || *at == '|') {
            text_add(&text, *at == '=' ? " is " : " or ");
        } else {
            text_append(&text, at, 1);
        }
    }
    return text.chars;
}
