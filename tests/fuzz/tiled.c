/* The input is a Tiled map, as XML or as JSON. */
#include "codec/tiled_read.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena *arena = arena_new();
    Bytes bytes = {(const uint8_t *)fuzz_text(arena, data, size), size};
    Sketch sketch;
    Error error;
    tiled_read_xml(arena, bytes, &sketch, &error);
    tiled_read_json(arena, bytes, &sketch, &error);
    arena_free(arena);
    return 0;
}
