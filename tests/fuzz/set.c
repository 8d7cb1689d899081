/* The input is a built-in's name and then lines of KEY=VALUE for --set, or KEY~VALUES for --vary.
 */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum {
        EDITS_MAX = 16
    };
    Arena *arena = arena_new();
    char *rest = fuzz_text(arena, data, size);
    const char *builtin = strsep(&rest, "\n");
    Assignment sets[EDITS_MAX];
    Assignment varies[EDITS_MAX];
    Edits edits = {{sets, 0}, {varies, 0}};
    for (int i = 0; rest && i < EDITS_MAX; i++) {
        char *value = strsep(&rest, "\n");
        bool is_vary = value[strcspn(value, "=~")] == '~';
        const char *key = strsep(&value, "=~");
        if (value) {
            *(is_vary ? &varies[edits.varies.count++] : &sets[edits.sets.count++]) =
                (Assignment){key, value};
        }
    }
    fuzz_preset(arena, string_printf(arena, "{\"extends\": \"%s\"}", builtin), &edits);
    arena_free(arena);
    return 0;
}
