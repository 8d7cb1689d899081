/* JSON and Lua differ only in how they spell the same values. */
#pragma once

#include "sheet/extras.h"

typedef struct {
    void (*add_string)(Text *text, const char *string);
    const char *key_open, *key_close;
    const char *list_open, *list_close;
} Notation;

extern const Notation json_notation;

/* Each member follows a comma, but for the first when `opens`. */
void notation_add_extras(Text *text, const Notation *notation, Extras extras, bool opens);
