/* Reads what `render` wrote as an engine would: from the PNG and its JSON alone. */
#pragma once

#include <cJSON.h>

#include "support/plans.h"

typedef struct {
    const char *name;
    const cJSON *json;
    Canvas page;
    int page_number;
    Rect rect;
    Canvas whole; /* untrimmed */
} ReadFrame;

typedef struct {
    const cJSON *json; /* of the first page */
    ReadFrame *frames; /* of all pages, in order */
    int frame_count, page_count;
} ReadSheet;

/* `stem` is as in "out/water". It checks that each animation's frames are on its page. */
ReadSheet read_sheet(const char *stem);

/* The tree lasts until the test ends. */
const cJSON *parse_json(const char *text);

/* By a path such as "meta|size|w"; the value must be there. */
const cJSON *json_at(const cJSON *json, const char *path);
int json_int(const cJSON *json, const char *path);
