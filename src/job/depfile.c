#include "job/depfile.h"

#include <string.h>

#include "base/words.h"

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
    /* Make takes "name (2)" for a member of an archive. Only a folder can end so. */
    text_add(&text, word_ends_with(path, ")") && file_status(path).kind == FILE_FOLDER ? "/." : "");
    return text.chars;
}

bool depfile_text(Arena *arena, const char *target, const Inputs *inputs, Bytes *bytes,
                  Error *error)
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
        path = escaped(arena, path);
        if (i < 0) {
            text_printf(&rule, "%s" DEPFILE_MARK, path);
        } else {
            text_printf(&rule, "  %s%s", path, i + 1 < inputs->count ? " \\\n" : "");
            text_printf(&empty_rules, "%s:\n", path);
        }
    }
    text_printf(&rule, "\n%s", empty_rules.chars);
    *bytes = text_bytes(&rule);
    return true;
}

bool depfile_is_stale(const Inputs *inputs)
{
    for (int i = 0; i < inputs->count; i++) {
        FileStatus read = inputs->items[i].status;
        if (read.kind == FILE_PLAIN &&
            file_status(inputs->items[i].path).changed_ns != read.changed_ns) {
            return true;
        }
    }
    return false;
}
