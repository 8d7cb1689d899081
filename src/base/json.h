/* The one way into cJSON's parser, which writes a global and so must not run on two threads. */
#pragma once

#include <cJSON.h>

/* All of `text` must be JSON. On failure it returns NULL, and `*end` is near the fault. */
cJSON *json_read(const char *text, const char **end);
