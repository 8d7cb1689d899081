/* The input's lines are the rows of a `patches` map, of a level, and of a diorama's layers, which
 * an empty line parts. It is also read as a Tiled map. */
#include "codec/tiled_read.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena *arena = arena_new();
    Text rows = text_new(arena);
    Text layers = text_new(arena);
    char *rest = fuzz_text(arena, data, size);
    for (const char *line; (line = strsep(&rest, "\n"));) {
        text_add_json(&rows, line);
        text_add(&rows, ",");
        text_add_json(&layers, line);
        text_add(&layers, line[0] ? "," : "],[");
    }
    fuzz_preset(arena,
                string_printf(arena,
                              "{\"extends\": \"patches\", \"map\": [%s], \"source\": "
                              "{\"extends\": \"autotile\", \"tile_size\": 8}}",
                              rows.chars),
                &(Edits){0});
    fuzz_preset(arena,
                string_printf(arena,
                              "{\"generator\": \"diorama\", \"layers\": [[%s]], \"width\": 64, "
                              "\"height\": 48, \"frames\": 1}",
                              layers.chars),
                &(Edits){0});
    for (int side = 0; side < 2; side++) {
        fuzz_preset(arena,
                    string_printf(arena, "{\"extends\": \"level%s\", \"rows\": [%s]}",
                                  side ? "-side" : "", rows.chars),
                    &(Edits){0});
        Sketch sketch;
        Error error;
        const char *text = fuzz_text(arena, data, size);
        (side ? tiled_read_xml : tiled_read_json)(
            arena, (Bytes){(const uint8_t *)text, strlen(text)}, &sketch, &error);
    }
    arena_free(arena);
    return 0;
}
