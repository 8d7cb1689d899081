/* The input is a palette file. */
#include "codec/palette_file.h"
#include "fuzz/fuzz.h"
#include "preset/preset.h"
#include "raster/recolor.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena *arena = arena_new();
    Bytes bytes = {(const uint8_t *)fuzz_text(arena, data, size), size};
    ColorList colors;
    Error error;
    if (palette_file_decode(arena, bytes, size % 2 ? "a.txt" : "a.hex", &colors, &error) &&
        colors.items[0].a) {
        Scheme scheme;
        preset_scheme(&(Preset){0}, &scheme);
        recolor_ramps(recolor_new(arena, colors), &scheme, RAMP_BIT(RAMP_WATER), arena);
    }
    arena_free(arena);
    return 0;
}
