/* The input is a palette file, whose last byte also chooses its name. */
#include "codec/palette_file.h"
#include "fuzz/fuzz.h"
#include "preset/preset.h"
#include "raster/recolor.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const names[] = {"a.pal", "a.hex", "a.txt", "a.act"};
    Arena *arena = arena_new();
    Bytes bytes = {(const uint8_t *)fuzz_text(arena, data, size), size};
    ColorList colors;
    Error error;
    if (palette_file_decode(arena, bytes, names[(size ? data[size - 1] : 0) % COUNT_OF(names)],
                            &colors, &error) &&
        colors.items[0].a) {
        Scheme scheme;
        preset_scheme(&(Preset){0}, &scheme);
        recolor_ramps(recolor_new(arena, colors), &scheme,
                      RAMP_BIT(RAMP_WATER) | RAMP_BIT(RAMP_FUR), arena);
    }
    arena_free(arena);
    return 0;
}
