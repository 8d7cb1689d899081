/* Settles which of the files that a source names are read. */
#pragma once

#include "preset/loader.h"
#include "preset/preset.h"

#define NO_ART_FOUND "no PNG, GIF, Aseprite or .vox files found"

/* How the names of the files that are read end. NULL-terminated. */
extern const char *const art_endings[];

/* The name of the art in a file: its path without ".png", ".sheet.json" and the like. */
const char *art_name(Arena *arena, const char *path);

/* Leaves out of each of the preset's sources of files what its generator excludes, JSON that is no
 * sheet's, the pictures that a sheet's JSON cuts, and other forms of the same art. */
bool art_files_sift(Loader *loader, const Preset *preset, Error *error);
