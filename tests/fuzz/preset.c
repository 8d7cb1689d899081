/* The input is a preset. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena *arena = arena_new();
    fuzz_preset(arena, fuzz_text(arena, data, size), &(Edits){0});
    arena_free(arena);
    return 0;
}
