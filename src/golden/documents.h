/* Compares the files that are no PNG. Both byte strings must be followed by a NUL. */
#pragma once

#include "base/text.h"

/* Where two files first differ, or NULL if they say the same. JSON is compared by value,
 * without pixloom's version; other text ignores the line endings that a checkout may change. */
const char *documents_compare(Arena *arena, const char *name, Bytes expected, Bytes actual);

/* The version that wrote a NAME.sheet.json, or NULL. */
const char *documents_version(Arena *arena, Bytes sheet_json);
