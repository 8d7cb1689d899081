#include "golden/documents.h"

#include <string.h>

#include "base/json.h"
#include "base/mark.h"
#include "base/words.h"

enum {
    QUOTED_MAX = 60
};

static const char *value_text(Arena *arena, const cJSON *value)
{
    char *printed = memory_required(cJSON_PrintUnformatted(value));
    const char *text = string_printf(arena, "%.*s%s", QUOTED_MAX, printed,
                                     strlen(printed) > QUOTED_MAX ? "..." : "");
    cJSON_free(printed);
    return text;
}

static const char *item_name(Arena *arena, const cJSON *item, int position)
{
    return item->string ? string_printf(arena, ".%s", item->string)
                        : string_printf(arena, ".%d", position);
}

/* The rest of the path to the first difference and what it is, or NULL. */
static const char *compare_values(Arena *arena, const cJSON *expected, const cJSON *actual)
{
    if (!(cJSON_IsArray(expected) && cJSON_IsArray(actual)) &&
        !(cJSON_IsObject(expected) && cJSON_IsObject(actual))) {
        return cJSON_Compare(expected, actual, true)
                   ? NULL
                   : string_printf(arena, " was %s and is %s", value_text(arena, expected),
                                   value_text(arena, actual));
    }
    int count = 0;
    const cJSON **olds = json_sorted_items(arena, expected, &count);
    const cJSON **news = json_sorted_items(arena, actual, &count);
    for (int position = 0; olds[position] || news[position]; position++) {
        const cJSON *old = olds[position];
        const cJSON *fresh = news[position];
        int order = !old ? 1 : !fresh ? -1 : old->string ? strcmp(old->string, fresh->string) : 0;
        if (order) {
            return string_printf(arena, "%s is %s",
                                 item_name(arena, order < 0 ? old : fresh, position),
                                 order < 0 ? "gone" : "new");
        }
        const char *rest = compare_values(arena, old, fresh);
        if (rest) {
            return string_printf(arena, "%s%s", item_name(arena, old, position), rest);
        }
    }
    return NULL;
}

static cJSON *own_meta(const cJSON *json)
{
    return cJSON_GetObjectItem(cJSON_GetObjectItem(json, "meta"), "pixloom");
}

static const char *compare_json(Arena *arena, Bytes expected, Bytes actual)
{
    cJSON *old = json_read((const char *)expected.data, NULL);
    cJSON *fresh = json_read((const char *)actual.data, NULL);
    cJSON_DeleteItemFromObject(own_meta(old), "version");
    cJSON_DeleteItemFromObject(own_meta(fresh), "version");
    const char *difference =
        old && fresh ? compare_values(arena, old, fresh) : " the golden is not valid JSON";
    cJSON_Delete(old);
    cJSON_Delete(fresh);
    return difference ? difference + 1 : NULL;
}

static const char *compare_lines(Arena *arena, const char *expected, const char *actual)
{
    for (int line = 1; *expected || *actual; line++) {
        int old = (int)strcspn(expected, "\n");
        int fresh = (int)strcspn(actual, "\n");
        if (old != fresh || memcmp(expected, actual, (size_t)fresh) != 0 ||
            !expected[old] != !actual[fresh]) {
            return string_printf(arena, "line %d was \"%.*s\" and is \"%.*s\"", line,
                                 old < QUOTED_MAX ? old : QUOTED_MAX, expected,
                                 fresh < QUOTED_MAX ? fresh : QUOTED_MAX, actual);
        }
        expected += old + (expected[old] != '\0');
        actual += fresh + (actual[fresh] != '\0');
    }
    return NULL;
}

const char *documents_compare(Arena *arena, const char *name, Bytes expected, Bytes actual)
{
    expected = mark_content(arena, expected);
    actual = mark_content(arena, actual);
    if (bytes_equal(expected, actual)) {
        return NULL;
    }
    if (memchr(expected.data, 0, expected.size) || memchr(actual.data, 0, actual.size)) {
        return "the bytes differ";
    }
    return word_ends_with(name, ".json")
               ? compare_json(arena, expected, actual)
               : compare_lines(arena, (const char *)expected.data, (const char *)actual.data);
}

const char *documents_version(Arena *arena, Bytes sheet_json)
{
    cJSON *json = json_read((const char *)sheet_json.data, NULL);
    const char *version = cJSON_GetStringValue(cJSON_GetObjectItem(own_meta(json), "version"));
    version = version ? string_printf(arena, "%.*s", QUOTED_MAX, version) : NULL;
    cJSON_Delete(json);
    return version;
}
