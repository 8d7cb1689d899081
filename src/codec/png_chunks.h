/* The chunks of a PNG, for what must be known or done before libpng reads it. */
#pragma once

#include "codec/cursor.h"

enum {
    PNG_SIGNATURE_BYTES = 8
};

typedef struct {
    Bytes whole; /* with its length and CRC */
    Bytes typed; /* the type and the data */
    Bytes data;
    uint32_t crc;
} ReadChunk;

/* False at the end of the file, or if the chunk is cut short. */
bool png_chunk_next(Cursor *cursor, ReadChunk *chunk);

/* Whether its CRC is right. */
bool png_chunk_is_sound(const ReadChunk *chunk);

/* A file in pieces, to be read one after another. */
typedef struct {
    Bytes *items;
    int count;
} PngPieces;

/* The same picture with its image data inflated and in stored blocks, up to the end of that data,
 * whose CRC is checked here and then left blank. libpng asks zlib for a row at a time, which takes
 * several times as long as libdeflate does for the whole. There are no pieces if the data is
 * damaged, which libpng will explain, or too large to be worth holding. */
PngPieces png_chunks_inflated(Arena *arena, Bytes file);
