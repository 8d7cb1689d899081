#pragma once

#include "base/arena.h"

/* All that `pixloom help` takes, NULL-terminated. */
const char *const *help_topics(Arena *arena);
