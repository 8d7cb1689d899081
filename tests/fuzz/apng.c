/* The input is an animated PNG. Its CRCs are mended first, or few changes would get past them. */
#include <libdeflate.h>

#include "codec/cursor.h"
#include "fuzz/art.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena *arena = arena_new();
    uint8_t *mended = arena_copy(arena, data, size, 1);
    Cursor cursor = {{data, size}, false};
    cursor_take(&cursor, 8);
    while (!cursor.overran) {
        Bytes typed = cursor_take(&cursor, (size_t)cursor_big(&cursor, 4) + 4);
        Bytes stored = cursor_take(&cursor, 4);
        uint32_t crc = libdeflate_crc32(0, typed.data, typed.size);
        for (size_t i = 0; i < stored.size; i++) {
            mended[stored.data - data + i] = (uint8_t)(crc >> (24 - 8 * i));
        }
    }
    int result = fuzz_art(FORMAT_APNG, mended, size);
    arena_free(arena);
    return result;
}
