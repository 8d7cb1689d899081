#include "codec/png_chunks.h"

#include <libdeflate.h>
#include <png.h>

#include "base/maths.h"

enum {
    INFLATED_MAX = 17 << 20, /* past this, fresh memory costs as much time as is saved */
    STORED_BLOCK_MAX = UINT16_MAX,
    BLOCK_HEADER_BYTES = 5,
    ZLIB_HEADER_BYTES = 2,
    WORD_BYTES = 4, /* a length, a type or a checksum */
    INTERLACE_PASSES = 7,
};

bool png_chunk_next(Cursor *cursor, ReadChunk *chunk)
{
    const uint8_t *start = cursor->rest.data;
    size_t size = cursor_big(cursor, 4);
    Cursor typed = {cursor_take(cursor, size + 4), false};
    chunk->typed = typed.rest;
    cursor_take(&typed, 4);
    chunk->data = typed.rest;
    chunk->crc = cursor_big(cursor, 4);
    chunk->whole = (Bytes){start, size + 12};
    return !cursor->overran && !typed.overran;
}

bool png_chunk_is_sound(const ReadChunk *chunk)
{
    return libdeflate_crc32(0, chunk->typed.data, chunk->typed.size) == chunk->crc;
}

/* From the data of IHDR. Each pass of an interlaced picture has its own filter bytes and padding.
 */
static double most_inflated(Bytes header)
{
    Cursor fields = {header, false};
    double width = cursor_big(&fields, WORD_BYTES);
    double height = cursor_big(&fields, WORD_BYTES);
    double bits = cursor_big(&fields, 1);
    uint32_t type = cursor_big(&fields, 1);
    int colors = type & PNG_COLOR_MASK_COLOR && type != PNG_COLOR_TYPE_PALETTE ? 3 : 1;
    int channels = colors + ((type & PNG_COLOR_MASK_ALPHA) != 0);
    return height * (ceil(width * bits * channels / 8) + 2 * INTERLACE_PASSES);
}

/* The data of the run of IDAT chunks that starts with `chunk`; empty if one is damaged. */
static Bytes join_image_data(Arena *arena, Cursor cursor, ReadChunk chunk)
{
    Text joined = text_new(arena);
    text_reserve(&joined, chunk.data.size + cursor.rest.size);
    do {
        if (!png_chunk_is_sound(&chunk)) {
            return (Bytes){0};
        }
        text_append(&joined, chunk.data.data, chunk.data.size);
    } while (png_chunk_next(&cursor, &chunk) && bytes_start_with(chunk.typed, "IDAT"));
    return text_bytes(&joined);
}

static void add_piece(Arena *arena, PngPieces *pieces, const uint8_t *data, size_t size)
{
    *ARENA_PUSH(arena, pieces->items, pieces->count) = (Bytes){data, size};
}

/* One IDAT chunk, whose zlib stream holds `rows` as they are. */
static void add_stored(Arena *arena, PngPieces *pieces, Bytes rows, const uint8_t *checksum)
{
    static const uint8_t start[] = {'I', 'D', 'A', 'T', 0x78, 0x01}, blank_crc[WORD_BYTES] = {0};
    int blocks = divide_up((int)rows.size, STORED_BLOCK_MAX);
    uint8_t *length = ARENA_ARRAY(arena, uint8_t, WORD_BYTES + blocks * BLOCK_HEADER_BYTES);
    png_save_uint_32(
        length, (png_uint_32)rows.size +
                    (png_uint_32)(ZLIB_HEADER_BYTES + blocks * BLOCK_HEADER_BYTES + WORD_BYTES));
    add_piece(arena, pieces, length, WORD_BYTES);
    add_piece(arena, pieces, start, sizeof start);
    uint8_t *header = length + WORD_BYTES;
    for (int at = 0; at < (int)rows.size; at += STORED_BLOCK_MAX, header += BLOCK_HEADER_BYTES) {
        int size = min_int(STORED_BLOCK_MAX, (int)rows.size - at);
        header[0] = at + size == (int)rows.size; /* whether it is the last */
        header[1] = (uint8_t)size;
        header[2] = (uint8_t)(size >> 8);
        header[3] = (uint8_t)~header[1];
        header[4] = (uint8_t)~header[2];
        add_piece(arena, pieces, header, BLOCK_HEADER_BYTES);
        add_piece(arena, pieces, rows.data + at, (size_t)size);
    }
    add_piece(arena, pieces, checksum, WORD_BYTES);
    add_piece(arena, pieces, blank_crc, WORD_BYTES);
}

PngPieces png_chunks_inflated(Arena *arena, Bytes file)
{
    PngPieces pieces = {0};
    Cursor cursor = {file, false};
    cursor_take(&cursor, PNG_SIGNATURE_BYTES);
    ReadChunk chunk;
    bool is_whole = png_chunk_next(&cursor, &chunk);
    double most = most_inflated(chunk.data);
    while (is_whole && !bytes_start_with(chunk.typed, "IDAT")) {
        is_whole = png_chunk_next(&cursor, &chunk);
    }
    if (!is_whole || most > INFLATED_MAX || file.size > INFLATED_MAX) {
        return pieces;
    }
    Bytes packed = join_image_data(arena, cursor, chunk);
    uint8_t *rows = arena_alloc(arena, (size_t)most, 1);
    size_t read = 0, size = 0;
    struct libdeflate_decompressor *inflater = memory_required(libdeflate_alloc_decompressor());
    if (packed.size &&
        libdeflate_zlib_decompress_ex(inflater, packed.data, packed.size, rows, (size_t)most, &read,
                                      &size) == LIBDEFLATE_SUCCESS &&
        size) {
        add_piece(arena, &pieces, file.data, (size_t)(chunk.whole.data - file.data));
        add_stored(arena, &pieces, (Bytes){rows, size}, packed.data + read - WORD_BYTES);
    }
    libdeflate_free_decompressor(inflater);
    return pieces;
}
