/* A depfile that both Make and Ninja read. */
#pragma once

#include "base/file.h"
#include "base/notes.h"

/* Ninja allows no comment in a depfile, so ours is known by the space after its target. */
#define DEPFILE_MARK ": \t \\\n"

/* `target` depends on every input, and each input is also an empty rule, so that deleting one
 * rebuilds instead of stopping Make. `outputs` are listed in the same way, so that one that is
 * deleted comes back. A path that only one of the tools can read gets a warning. */
bool depfile_text(Arena *arena, const char *target, const Inputs *inputs, FileNames outputs,
                  Notes *warnings, Bytes *bytes, Error *error);

/* Whether a file was saved after it was read. Folders are left out: our own output changes them. */
bool depfile_is_stale(const Inputs *inputs);
