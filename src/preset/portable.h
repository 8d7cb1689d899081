/* Values as they must be written in a file of another folder. */
#pragma once

#include "preset/loader.h"
#include "preset/preset.h"

/* `path` as a file in `folder` names it, or absolute if `folder` is NULL. */
const char *portable_path(Arena *arena, const char *folder, const char *path);

/* The same value of `param`, with its paths starting from `folder`, and with numbers, truths and
 * lists in place of the strings that the command line gives. */
const Node *portable_value(Loader *loader, const char *folder, const Param *param,
                           const Node *node);
