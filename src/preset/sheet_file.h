/* The JSON that a packer writes beside a sheet: Aseprite's, TexturePacker's or pixloom's own. */
#pragma once

#include "base/file.h"
#include "base/json.h"

typedef struct {
    const char *path;    /* of the JSON that lists it */
    const char *image;   /* the path of its picture */
    const cJSON *root;   /* of that JSON */
    const cJSON *frames; /* a list, or an object by name */
} SheetPage;

typedef struct {
    SheetPage *pages;
    int page_count;
    cJSON **documents;
    int document_count;
} SheetFile;

/* Whether a file is named .json and holds a sheet's frames, whole or damaged. */
bool sheet_file_is(const char *path);

/* Reads it and the further pages that it names. Close it whether or not this succeeds. `inputs`
 * gains those files and the pictures, and may be NULL. */
bool sheet_file_open(SheetFile *file, Arena *arena, const char *path, Inputs *inputs, Error *error);
void sheet_file_close(SheetFile *file);

/* Keys are compared exactly. */
static inline const cJSON *json_member(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

/* NULL unless the member is text. */
static inline const char *json_member_text(const cJSON *object, const char *key)
{
    const cJSON *member = json_member(object, key);
    return cJSON_IsString(member) ? member->valuestring : NULL;
}
