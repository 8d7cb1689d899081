/* Finds the art in a folder or a glob. */
#pragma once

#include "preset/loader.h"

/* The files whose names have one of `endings`, a NULL-terminated list, less the output that would
 * feed the sheet back into itself. They and the folders become inputs, and other art that was
 * passed over gets a note. `reference` names a folder or a glob. */
bool search_art(Loader *loader, const Node *reference, const char *const *endings,
                FoundFiles *found, Error *error);
