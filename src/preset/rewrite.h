/* Changes the text of a preset, and keeps its comments and layout. */
#pragma once

#include "preset/node.h"

/* `before` is what json_parse() made of `text`. Only the values in which `after` differs are
 * written anew. */
const char *rewrite_text(Arena *arena, const char *text, const Node *before, const Node *after);

/* Whether they would be written alike. Either may be NULL. */
bool rewrite_is_same(const Node *a, const Node *b);
