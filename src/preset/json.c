#include "preset/json.h"

#include <ctype.h>
#include <string.h>

#include "base/json.h"
#include "base/words.h"
#include "param/param.h"

enum {
    OBJECT_KEYS_MAX = 10000 /* keys are found by a scan, so their cost is squared */
};

static bool fail_at(const char *text, size_t offset, const char *problem, Error *error)
{
    int line = 1;
    int column = 1;
    for (size_t i = 0; i < offset; i++) {
        bool ends_line = text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n');
        line += ends_line;
        column = ends_line ? 1 : column + ((text[i] & 0xc0) != 0x80);
    }
    return FAIL(error, "line %d, column %d: %s", line, column, problem);
}

/* Moves `*at` to a string's closing quote. Returns a problem, or NULL. */
static const char *skip_string(char **at)
{
    for (char *c = *at + 1;; c++) {
        c += strcspn(c, "\"\\\n");
        if (!*c || *c == '\n') {
            return "this string is not closed on its line";
        }
        if (*c == '"') {
            *at = c;
            return NULL;
        }
        if (!c[1]) {
            continue;
        }
        bool is_nul = strncmp(c, "\\u0000", 6) == 0;
        if (is_nul || !strchr("\"\\/bfnrtu", c[1]) ||
            (c[1] == 'u' && strspn(c + 2, "0123456789abcdefABCDEF") < 4)) {
            *at = c;
            return is_nul ? "text cannot hold \\u0000"
                          : "this backslash starts no valid escape; write / between folders, on "
                            "Windows too, as in \"art/units\"";
        }
        c++;
    }
}

/* Blanks comments and trailing commas in place, which keeps every position. */
static bool blank_extras(char *copy, const char *text, Error *error)
{
    char *comma = NULL;
    char previous = '\0';
    for (char *at = copy; *at; at++) {
        const char *problem = NULL;
        if (at[0] == '/' && (at[1] == '/' || at[1] == '*')) {
            const char *close = at[1] == '*' ? strstr(at + 2, "*/") : NULL;
            problem = at[1] == '*' && !close ? "this comment is not closed" : NULL;
            memset(at, ' ', close ? (size_t)(close + 2 - at) : strcspn(at, "\r\n"));
        } else if ((uint8_t)*at > ' ') {
            if (comma && (*at == '}' || *at == ']')) {
                *comma = ' ';
            }
            comma = *at == ',' && previous != '{' && previous != '[' ? at : NULL;
            previous = *at;
            problem = *at == '"' ? skip_string(&at) : NULL;
        }
        if (problem) {
            return fail_at(text, (size_t)(at - copy), problem, error);
        }
    }
    return true;
}

static bool starts(const char *at, const char *prefix)
{
    return strncmp(at, prefix, strlen(prefix)) == 0;
}

static const char *problem_at(const char *text, const char *at)
{
    if (starts(at, "“") || starts(at, "”") || starts(at, "‘") || starts(at, "’") ||
        starts(at, "„")) {
        return "this is a curly quote; JSON needs the straight \"";
    }
    if (starts(at, "```")) {
        return "this is a Markdown fence; remove it, and keep only the JSON";
    }
    if (starts(at, "\xc2\xa0")) {
        return "this is a no-break space; type a plain one";
    }
    if (at - text >= 2 && at[-1] == ',' && isdigit((uint8_t)at[-2]) && isdigit((uint8_t)at[0])) {
        return "this looks like a decimal comma; write 0.5 with a point";
    }
    return *at == '\''  ? "JSON needs double quotes, not single ones"
           : *at == '#' ? "a colour needs quotes, and a comment starts with //"
           : !*at       ? "the text ends too soon; a } or ] is missing"
                        : NULL;
}

static bool explain_syntax(const char *clean, const char *text, const char *at, Error *error)
{
    /* Where a key should start, cJSON reports the byte after the bad one. */
    const char *before = at > clean ? at - 1 : at;
    bool at_key = before < at && (uint8_t)*before > ' ' && !strchr("{}[],:\"", *before);
    if (at_key && problem_at(clean, before)) {
        at = before;
    }
    const char *problem = problem_at(clean, at);
    if (!problem) {
        problem = isalpha((uint8_t)*at) || at_key
                      ? "not valid JSON; keys and words need double quotes"
                      : "not valid JSON; look for a missing or extra comma, colon or bracket";
    }
    return fail_at(text, (size_t)(at - clean), problem, error);
}

static bool convert(Arena *arena, const cJSON *json, const Origin *origin, const Node **result,
                    Error *error);

static bool convert_members(Arena *arena, const cJSON *json, Node *node, Error *error)
{
    int count = cJSON_GetArraySize(json);
    bool is_object = node->kind == NODE_OBJECT;
    if (is_object && count > OBJECT_KEYS_MAX) {
        return FAIL_AS(error, ERROR_LIMIT, "an object passes the limit of %d keys",
                       OBJECT_KEYS_MAX);
    }
    Member *members = ARENA_ARRAY(arena, Member, count);
    node->members = members;
    for (const cJSON *child = json->child; child; child = child->next, node->count++) {
        Member *member = &members[node->count];
        if (is_object) {
            member->key = string_copy(arena, child->string);
            member->hash = word_hash(member->key);
            if (node_get(node, member->key)) {
                return FAIL(error, "%s: this key is repeated; keep one", member->key);
            }
        }
        if (!convert(arena, child, node->origin, &member->value, error)) {
            return is_object ? FAIL_IN(error, "%s", member->key)
                             : FAIL_IN(error, "%d", node->count);
        }
    }
    return true;
}

static bool convert(Arena *arena, const cJSON *json, const Origin *origin, const Node **result,
                    Error *error)
{
    Node *node = ARENA_NEW(arena, Node);
    node->is_legend = node_key_is_legend(json->string);
    *result = node;
    node->origin = origin;
    if (cJSON_IsString(json)) {
        node->kind = NODE_STRING;
        node->text = string_copy(arena, json->valuestring);
    } else if (cJSON_IsNumber(json)) {
        node->kind = NODE_LITERAL;
        node->text = param_number_text(arena, json->valuedouble);
    } else if (cJSON_IsBool(json)) {
        node->kind = NODE_LITERAL;
        node->text = cJSON_IsTrue(json) ? "true" : "false";
    } else if (!cJSON_IsNull(json)) {
        node->kind = cJSON_IsArray(json) ? NODE_LIST : NODE_OBJECT;
        return convert_members(arena, json, node, error);
    }
    return true;
}

bool json_parse(Arena *arena, const char *text, const Origin *origin, const Node **node,
                Error *error)
{
    char *clean = string_copy(arena, text);
    if (!blank_extras(clean, text, error)) {
        return false;
    }
    if (!clean[strspn(clean, " \t\r\n")]) {
        return FAIL(error, "there is no JSON in it");
    }
    const char *end = clean;
    cJSON *json = json_read(clean, &end);
    bool ok =
        json ? convert(arena, json, origin, node, error) : explain_syntax(clean, text, end, error);
    cJSON_Delete(json);
    return ok;
}

bool json_parse_typed(Arena *arena, const char *text, const Origin *origin, const Node **node,
                      Error *error)
{
    if (text[0] == '[' || text[0] == '{' || text[0] == '"') {
        return json_parse(arena, text, origin, node, error);
    }
    bool is_null = strcmp(text, "null") == 0;
    *node = node_new(arena, is_null ? NODE_NULL : NODE_STRING, is_null ? NULL : text, origin);
    return true;
}
