/* JSON as people type it: with comments and trailing commas. */
#pragma once

#include "preset/node.h"

/* A syntax error gives its line and column, and a repeated key its path. Safe on any thread. */
bool json_parse(Arena *arena, const char *text, const Origin *origin, const Node **node,
                Error *error);

/* A value typed after --set: JSON if it starts like a list or an object, else null or a string. */
bool json_parse_typed(Arena *arena, const char *text, const Origin *origin, const Node **node,
                      Error *error);
