/* Settles which of the files that a source names are read. */
#pragma once

#include "preset/loader.h"
#include "preset/preset.h"

/* The art files that a string node names: one file, a folder or a glob. */
bool art_files_find(Loader *loader, const Node *reference, FoundFiles *files, Error *error);

/* Leaves out of each of the preset's sources of files what its generator excludes, JSON that is no
 * sheet's, the pictures that a sheet's JSON cuts, and other forms of the same art. */
bool art_files_sift(Loader *loader, const Preset *preset, Error *error);
