#pragma once

#include <cJSON.h>

/* Prints `json` to standard output and deletes it. */
void print_json(cJSON *json);
