/* Compares the files that are no PNG. */
#pragma once

#include "base/text.h"

/* Where two files first differ, or NULL if they have the same mark_content(). JSON is compared by
 * value, without pixloom's version. */
const char *documents_compare(Arena *arena, const char *name, Bytes expected, Bytes actual);

/* The version that wrote a NAME.sheet.json, or NULL. A NUL must follow the bytes. */
const char *documents_version(Arena *arena, Bytes sheet_json);
