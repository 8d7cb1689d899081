#include "job/palette_load.h"

#include "base/words.h"
#include "codec/palette_file.h"
#include "codec/png_read.h"

static bool read_palette(Arena *arena, const char *path, ColorList *colors, Error *error)
{
    bool may_hold_art = word_ends_with(path, ".ase") || word_ends_with(path, ".aseprite");
    Bytes bytes;
    return file_read(arena, path, may_hold_art ? PNG_FILE_MAX : TEXT_FILE_MAX, &bytes, error) &&
           (palette_file_decode(arena, bytes, path, colors, error) || FAIL_IN(error, "%s", path));
}

bool palette_load(Arena *arena, PaletteChoice choice, ColorList *colors, Error *error)
{
    *colors = choice.colors;
    if (choice.file && !read_palette(arena, choice.file, colors, error)) {
        return false;
    }
    for (int i = 0; i < colors->count; i++) {
        if (colors->items[i].a) {
            return true;
        }
    }
    return colors->count == 0 || FAIL(error, "every colour in it is clear");
}
