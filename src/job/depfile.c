#include "job/depfile.h"

#include <string.h>

#include "base/path.h"

/* Make would run or assign what follows these, and has no escape for them that Ninja reads. */
static bool can_express(const char *path)
{
    for (const char *at = path; *at; at++) {
        if ((uint8_t)*at < ' ' || strchr(";=|\\", *at)) {
            return false;
        }
    }
    return true;
}

static const char *escaped(Arena *arena, const char *path)
{
    Text text = text_new(arena);
    for (const char *at = path; *at; at++) {
        text_add(&text, *at == '$' ? "$" : strchr(" #:", *at) ? "\\" : "");
        text_append(&text, at, 1);
    }
    return text.chars;
}

bool depfile_text(Arena *arena, const char *target, const Inputs *inputs, Bytes *bytes,
                  const char **mark, Error *error)
{
    Text rule = text_new(arena);
    Text empty_rules = text_new(arena);
    for (int i = -1; i < inputs->count; i++) {
        const char *path = i < 0 ? target : inputs->items[i].path;
        if (!can_express(path)) {
            return FAIL(error,
                        "%s: a depfile cannot hold a path with ; = | \\ or a control character",
                        path);
        }
        if (i >= 0) {
            path = escaped(arena, path);
            text_printf(&rule, " \\\n  %s", path);
            text_printf(&empty_rules, "%s:\n", path);
        }
    }
    *mark = string_printf(arena, "%s:", escaped(arena, target));
    const char *text = string_printf(arena, "%s%s\n%s", *mark, rule.chars, empty_rules.chars);
    *bytes = (Bytes){(const uint8_t *)text, strlen(text)};
    return true;
}
