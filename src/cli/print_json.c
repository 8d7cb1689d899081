#include "cli/print_json.h"

#include <stdio.h>

#include "base/text.h"

const char *format_json(Arena *arena, cJSON *json)
{
    char *tabbed = memory_required(cJSON_Print(json));
    Text text = text_new(arena);
    /* cJSON indents with tabs, and also puts one after each colon. Strings hold none. */
    for (const char *at = tabbed; *at; at++) {
        if (*at != '\t') {
            text_add_char(&text, *at);
        } else {
            text_add(&text, at[-1] == ':' ? " " : "  ");
        }
    }
    text_add_char(&text, '\n');
    cJSON_free(tabbed);
    cJSON_Delete(json);
    return text.chars;
}

void print_json(cJSON *json)
{
    Arena *arena = arena_new();
    fputs(format_json(arena, json), stdout);
    arena_free(arena);
}
