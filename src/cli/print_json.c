#include "cli/print_json.h"

#include <stdio.h>

#include "base/arena.h"

void print_json(cJSON *json)
{
    char *text = memory_required(cJSON_Print(json));
    /* cJSON indents with tabs, and also puts one after each colon. Strings hold none. */
    for (const char *at = text; *at; at++) {
        if (*at != '\t') {
            putchar(*at);
        } else {
            fputs(at[-1] == ':' ? " " : "  ", stdout);
        }
    }
    putchar('\n');
    cJSON_free(text);
    cJSON_Delete(json);
}
