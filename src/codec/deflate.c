#include "codec/deflate.h"

#include <libdeflate.h>

Bytes deflate_bytes(Arena *arena, Bytes plain, DeflateLevel level)
{
    struct libdeflate_compressor *compressor =
        memory_required(libdeflate_alloc_compressor((int)level));
    size_t bound = libdeflate_zlib_compress_bound(compressor, plain.size);
    uint8_t *packed = arena_alloc(arena, bound, 1);
    size_t size = libdeflate_zlib_compress(compressor, plain.data, plain.size, packed, bound);
    libdeflate_free_compressor(compressor);
    return (Bytes){packed, size};
}
