#include "codec/deflate.h"

#define ZLIB_CONST
#include <libdeflate.h>
#include <zlib.h>

enum {
    HEADER_SIZE = 2,
    CHECKSUM_SIZE = 4,
    BLOCK_HEADER_BITS = 3,
    SINK_SIZE = 1 << 18,
    /* In a z_stream's data_type. */
    UNUSED_BITS = 7,
    IN_LAST_BLOCK = 64,
    AT_BLOCK_END = 128,
};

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

typedef struct {
    Text blocks;
    uLong checksum;
    size_t plain_size;
} DeflatedPart;

typedef struct {
    DeflateSource *source;
    void *context;
    DeflateLevel level;
    Arena *arena;
    DeflatedPart *parts;
    int count;
} PartStream;

/* libdeflate always ends its stream. So that more may follow, this finds the last block with zlib,
 * clears the bit that marks it, and reaches a whole byte with an empty stored block. */
static void leave_open(Text *blocks, Arena *scratch)
{
    static const uint8_t empty_block[] = {0, 0, 0, 0xff, 0xff};
    uint8_t *bytes = (uint8_t *)blocks->chars;
    uint8_t *sink = arena_alloc(scratch, SINK_SIZE, 1);
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)blocks->length};
    size_t start = 0; /* of the latest block, in bits */
    size_t end = 0;
    int status = inflateInit2(&stream, -MAX_WBITS);
    while (~stream.data_type & (IN_LAST_BLOCK | AT_BLOCK_END)) {
        stream.next_out = sink;
        stream.avail_out = SINK_SIZE;
        if (status != Z_OK || (status = inflate(&stream, Z_BLOCK)) != Z_OK) {
            memory_required(NULL); /* the stream is sound, so nothing else can fail */
        }
        if (stream.data_type & AT_BLOCK_END) {
            start = end;
            end = 8 * (size_t)stream.total_in - (size_t)(stream.data_type & UNUSED_BITS);
        }
    }
    inflateEnd(&stream);
    bytes[start / 8] &= (uint8_t) ~(1U << start % 8);
    size_t spare = 8 * blocks->length - end;
    bytes[blocks->length - 1] &= (uint8_t)(UINT8_MAX >> spare);
    bool header_fits = spare >= BLOCK_HEADER_BITS;
    text_append(blocks, empty_block + header_fits, sizeof empty_block - header_fits);
}

static void deflate_part(void *context, int index, const Workspace *work)
{
    const PartStream *stream = context;
    Bytes plain = stream->source(stream->context, index, work);
    Bytes packed = deflate_bytes(work->scratch, plain, stream->level);
    DeflatedPart *part = &stream->parts[index];
    *part = (DeflatedPart){text_new(stream->arena), .plain_size = plain.size};
    text_append(&part->blocks, packed.data + HEADER_SIZE,
                packed.size - HEADER_SIZE - CHECKSUM_SIZE);
    for (size_t i = packed.size - CHECKSUM_SIZE; i < packed.size; i++) {
        part->checksum = part->checksum << 8 | packed.data[i];
    }
    if (index + 1 < stream->count) {
        leave_open(&part->blocks, work->scratch);
    }
}

Bytes deflate_parts(const Workspace *work, int count, DeflateSource *source, void *context,
                    DeflateLevel level)
{
    static const uint8_t header[HEADER_SIZE] = {0x78, 0x9c}; /* deflate, in a window of 32 KB */
    if (count == 1) {
        return deflate_bytes(work->scratch, source(context, 0, work), level);
    }
    Arena *arena = arena_new();
    PartStream stream = {source, context, level, arena, ARENA_ARRAY(arena, DeflatedPart, count),
                         count};
    parallel_for(work->pool, count, deflate_part, &stream);
    size_t size = HEADER_SIZE + CHECKSUM_SIZE;
    for (int i = 0; i < count; i++) {
        size += stream.parts[i].blocks.length;
    }
    Text joined = text_new(work->scratch);
    text_reserve(&joined, size);
    text_append(&joined, header, sizeof header);
    uLong checksum = adler32(0, NULL, 0);
    for (const DeflatedPart *part = stream.parts; part < stream.parts + count; part++) {
        text_append(&joined, part->blocks.chars, part->blocks.length);
        checksum = adler32_combine(checksum, part->checksum, (z_off_t)part->plain_size);
    }
    for (int i = CHECKSUM_SIZE - 1; i >= 0; i--) {
        text_append(&joined, &(uint8_t){(uint8_t)(checksum >> 8 * i)}, 1);
    }
    arena_free(arena);
    return text_bytes(&joined);
}
