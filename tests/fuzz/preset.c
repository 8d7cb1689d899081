/* The input is a preset. */
#include "fuzz/fuzz.h"

/* One large default would make every preset count as large, and no generator would be fuzzed. */
int LLVMFuzzerInitialize(int *count, char ***arguments) // NOLINT(readability-non-const-parameter)
{
    for (int i = 0; generator_at(i); i++) {
        Arena *arena = arena_new();
        fuzz_require_drawn(arena, generator_at(i)->example);
        arena_free(arena);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena *arena = arena_new();
    fuzz_preset(arena, fuzz_text(arena, data, size), &(Edits){0});
    arena_free(arena);
    return 0;
}
