#include "job/owner.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "base/system.h"
#include "base/version.h"
#include "base/words.h"
#include "export/sheet_json.h"
#include "preset/builtin.h"

static bool is_root(const char *folder)
{
    return !path_name(folder)[0];
}

Places places_find(Arena *arena, const char *out_folder)
{
    const char *working = system_working_folder(arena);
    const char *out = path_absolute(arena, working, out_folder ? out_folder : "");
    const char *top = path_shared_folder(arena, working, out);
    bool climbs = out_folder && !system_root_length(out_folder) && !is_root(top);
    return (Places){working, out, climbs ? top : working};
}

const char *owner_label(Arena *arena, Places places, const char *path, const char *subfolder)
{
    path = path_absolute(arena, places.working, path);
    if (path_is_within(places.top, path)) {
        return path_below(places.top, path);
    }
    const char *folder = path_folder(arena, path);
    const char *top = path_shared_folder(arena, folder, places.out);
    if (!is_root(top)) {
        return path_below(top, path);
    }
    for (; subfolder[0]; subfolder = path_folder(arena, subfolder)) {
        folder = path_folder(arena, folder);
    }
    return path_join(arena, OWNER_ELSEWHERE, path_below(path_folder(arena, folder), path));
}

static const char *locate_above(Arena *arena, const char *folder, const char *label)
{
    const char *path = path_join(arena, folder, label);
    return file_status(path).kind != FILE_MISSING ? path
           : is_root(folder)                      ? NULL
                             : locate_above(arena, path_folder(arena, folder), label);
}

const char *owner_locate(Arena *arena, Places places, const char *label)
{
    const char *path = locate_above(arena, places.out, label);
    return path ? path : locate_above(arena, places.working, label);
}

/* Percent-encoded, as in a URL. */
static void add_word(Text *words, const char *key, const char *value)
{
    text_printf(words, " %s=", key);
    for (const uint8_t *at = (const uint8_t *)value; *at; at++) {
        if (isalnum(*at) || strchr("/._-", *at)) {
            text_add_char(words, (char)*at);
        } else {
            text_printf(words, "%%%02X", *at);
        }
    }
}

const char *owner_words(Arena *arena, FileOwner owner, const char *sheet)
{
    Text words = text_new(arena);
    add_word(&words, "generator", owner.generator);
    if (owner.preset) {
        add_word(&words, "preset", owner.preset);
    }
    if (owner.builtin && strcmp(owner.builtin, sheet) != 0) {
        add_word(&words, "built-in", owner.builtin);
    }
    if (owner.preset && owner.by_options) {
        add_word(&words, "named-by", "options");
    }
    return words.chars;
}

static const char *find_word(Arena *arena, const char *words, const char *key)
{
    const char *at = strstr(words, string_printf(arena, " %s=", key));
    if (!at) {
        return NULL;
    }
    Text value = text_new(arena);
    for (at = strchr(at, '=') + 1; *at && *at != ' '; at++) {
        if (at[0] == '%' && isxdigit((uint8_t)at[1]) && isxdigit((uint8_t)at[2])) {
            text_add_char(&value, (char)strtol((char[]){at[1], at[2], 0}, NULL, 16));
            at += 2;
        } else if (*at != '\\') { /* some formatters write a slash as \/ */
            text_add_char(&value, *at);
        }
    }
    return value.chars;
}

FileOwner owner_read(Arena *arena, const char *path)
{
    uint8_t start[OUTPUT_MARK_WINDOW];
    Bytes bytes = file_peek(path, start, sizeof start);
    Error ignored;
    if (bytes.size == sizeof start && !mark_parse(bytes).owner.size) {
        file_read(arena, path, MARKED_FILE_MAX, &bytes, &ignored); /* its keys may be sorted */
    }
    Mark mark = mark_parse(bytes);
    const char *name = path_name(path);
    if (!mark.owner.size || mark.identity.name != mark_hash(name)) {
        return (FileOwner){0};
    }
    const char *words = string_slice(arena, (const char *)mark.owner.data, mark.owner.size);
    FileOwner owner = {find_word(arena, words, "generator"), find_word(arena, words, "preset"),
                       find_word(arena, words, "built-in"),
                       find_word(arena, words, "named-by") != NULL};
    int builtin = word_find(builtin_names,
                            string_slice(arena, name, strlen(name) - strlen(SHEET_JSON_SUFFIX)));
    if (!owner.preset && !owner.builtin && builtin >= 0) {
        owner.builtin = builtin_names[builtin];
    }
    return owner;
}
