/* Whether the file at a path may give way to a new one. */
#pragma once

#include "job/commit.h"

typedef struct {
    bool force, goldens;     /* as in WriterOptions */
    bool renews_owner;       /* the owner in a sheet's JSON is out of date */
    const char *other_owner; /* the preset whose sheet this is, if it is another */
} ReplacePolicy;

/* Sets the target's `seen` and `action`, or refuses. Its bytes are sealed, or a depfile. */
bool replace_decide(Target *target, ReplacePolicy policy, Arena *scratch, Error *error);

/* Whether a sealed file holds nothing that a person added. */
bool replace_is_unedited(const char *path, bool goldens, Arena *scratch);
