/* A depfile that both Make and Ninja read. */
#pragma once

#include "base/file.h"

/* `target` depends on every input, and each input is also an empty rule, so that deleting one
 * rebuilds instead of stopping Make. Ninja allows no comment, so `*mark` is set to the text that
 * the file starts with. */
bool depfile_text(Arena *arena, const char *target, const Inputs *inputs, Bytes *bytes,
                  const char **mark, Error *error);
