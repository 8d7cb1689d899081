/* The input is the members of a `character` preset: its parts and moves. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena *arena = arena_new();
    fuzz_preset(arena,
                string_printf(arena, "{\"generator\": \"character\", \"directions\": 2, %s}",
                              fuzz_text(arena, data, size)),
                &(Edits){0});
    arena_free(arena);
    return 0;
}
