/* Keeps a preset with its edits in a file, for `show` and `tweak`. */
#pragma once

#include "cli/command.h"

/* Where a preset is to be saved, as it was found. */
typedef struct {
    const char *path;
    FileStatus seen;
    bool is_preset; /* it is the preset's own file */
} SavePlace;

/* Refuses a file that the preset reads and, without --force, any other but its own. */
bool save_choose(const Invocation *invocation, const Request *request, const Inputs *inputs,
                 const char *path, SavePlace *place, Error *error);

/* The text of the preset's own file, or NULL if it has none or that cannot be read. */
const char *save_own_text(Arena *arena, const Request *request);

/* The preset's own text with the edits made, if that goes to its own file or, with no `place`, to
 * standard output. Otherwise a preset that extends it. */
bool save_changes(Arena *arena, const Request *request, const SavePlace *place, const char **text,
                  Error *error);

/* Writes all or nothing, and nothing if the file is no longer as it was found. */
bool save_write(const Invocation *invocation, SavePlace place, const char *text, Error *error);
