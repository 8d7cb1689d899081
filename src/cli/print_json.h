#pragma once

#include <cJSON.h>

#include "base/arena.h"

/* Prints `json` to standard output and deletes it. */
void print_json(cJSON *json);

/* The same as text. */
const char *format_json(Arena *arena, cJSON *json);
