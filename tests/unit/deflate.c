/* A stream that is compressed in parts is one sound stream. */
#include <libdeflate.h>

#include "base/random.h"
#include "codec/deflate.h"
#include "support/test.h"

enum {
    PARTS = 40,
    LONG_PART = 700000 /* takes several blocks */
};

static Bytes give_part(void *context, int part, const Workspace *work)
{
    (void)work;
    return ((const Bytes *)context)[part];
}

/* Parts of many lengths end on every bit of a byte, and noise makes stored blocks. */
static void parts_join_into_one_stream(void **state)
{
    Workspace work = {arena_new(), NULL};
    Text plain = text_new(work.scratch);
    Bytes parts[PARTS];
    for (int part = 0; part < PARTS; part++) {
        size_t size = part == PARTS / 2 ? LONG_PART : (size_t)(1 + part * part * 7);
        uint8_t *bytes = arena_alloc(work.scratch, size, 1);
        for (size_t i = 0; i < size; i++) {
            bytes[i] = (uint8_t)(mix_bits((uint32_t)(plain.length + i)) % (part % 3 ? 5 : 256));
        }
        parts[part] = (Bytes){bytes, size};
        text_append(&plain, bytes, size);
    }
    Bytes packed = deflate_parts(&work, PARTS, give_part, parts, DEFLATE_DEFAULT);
    uint8_t *unpacked = arena_alloc(work.scratch, plain.length, 1);
    struct libdeflate_decompressor *reader = libdeflate_alloc_decompressor();
    assert_int_equal(
        libdeflate_zlib_decompress(reader, packed.data, packed.size, unpacked, plain.length, NULL),
        LIBDEFLATE_SUCCESS);
    assert_memory_equal(unpacked, plain.chars, plain.length);
    libdeflate_free_decompressor(reader);
    arena_free(work.scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {TEST(parts_join_into_one_stream)};
    return RUN_TESTS(tests);
}
