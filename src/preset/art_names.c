#include "preset/art_names.h"

#include "base/path.h"
#include "base/text.h"
#include "base/words.h"
#include "export/sheet_json.h"

/* Of several files with one name, the first ending here is read: an export before its original. */
const char *const art_endings[] = {
    SHEET_JSON_SUFFIX, ".aseprite.json", ".json", ".png", ".aseprite", ".ase",
    ".apng",           ".gif",           ".vox",  NULL};

int art_ending_of(const char *path)
{
    int position = 0;
    while (art_endings[position] && !word_ends_with(path, art_endings[position])) {
        position++;
    }
    return position;
}

const char *art_name(Arena *arena, const char *path)
{
    const char *ending = art_endings[art_ending_of(path)];
    return ending && strlen(path_name(path)) > strlen(ending)
               ? string_slice(arena, path, strlen(path) - strlen(ending))
               : string_copy(arena, path_without_extension(arena, path));
}
