/* The keys by which `image` and `atlas` say how their files are read. */
#pragma once

#include "gen/generator.h"

typedef struct {
    FileChoice choice;
    bool sequences;
} FileKeys;

extern const Param text_item;

/* For a struct with the member `FileKeys files`. */
/* clang-format off */
#define FILE_LIST_PARAM(Struct, key) \
    .name = #key, .offset = offsetof(Struct, files.choice.key), ITEM_LIST(&text_item, 0, 256), \
    .fallback = "[]"
#define FILE_PARAMS(Struct) \
    {.name = "sequences", .offset = offsetof(Struct, files.sequences), .kind = KIND_BOOL, \
     .size = sizeof(bool), .fallback = "true", \
     .help = "Stills that differ only by a trailing number also form an animation."}, \
    {FILE_LIST_PARAM(Struct, exclude), \
     .help = "Files and folders to leave out of a search, as names or patterns such as *_old.png."}, \
    {FILE_LIST_PARAM(Struct, layers), \
     .help = "The only layers or groups of Aseprite files to draw, even if they are hidden there."}, \
    {FILE_LIST_PARAM(Struct, hide_layers), \
     .help = "Layers or groups of Aseprite files to leave out."}
/* clang-format on */

/* Refuses a key that these sources leave nothing to do, and a layer that none of them has. */
bool file_keys_check(const FileKeys *keys, const Source *sources, int count, Arena *arena,
                     Error *error);

/* Applies `sequences` to the plan's animations. */
void file_keys_apply(const FileKeys *keys, Plan *plan);
