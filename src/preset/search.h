/* Finds the art in a folder or a glob. */
#pragma once

#include "preset/loader.h"

/* The files whose names have one of `endings`, a NULL-terminated list, less the output that would
 * feed the sheet back into itself. Art in formats that are not read is found too, for
 * art_files_sift() to name. They and the folders become inputs. `reference` names a folder or a
 * glob. */
bool search_art(Loader *loader, const Node *reference, const char *const *endings,
                FoundFiles *found, Error *error);
